// A row of captured pieces, with each kind shown once and counted.
import type { ComponentType } from 'preact';

interface CapturedPiecesProps {
  PieceIcon: ComponentType<{ letter: string }>;
  letters: readonly string[];
  /** The kinds, as lower-case letters, from left to right. */
  order: readonly string[];
  label: string;
}

export function CapturedPieces({ PieceIcon, letters, order, label }: CapturedPiecesProps) {
  if (letters.length === 0) return null;
  const groups = order.map((kind) => letters.filter((letter) => letter.toLowerCase() === kind));
  return (
    <span class="captured" role="img" aria-label={label}>
      {groups.map(
        ([letter, ...more]) =>
          letter && (
            <span key={letter}>
              <PieceIcon letter={letter} />
              {more.length > 0 && <sub>{more.length + 1}</sub>}
            </span>
          ),
      )}
    </span>
  );
}
