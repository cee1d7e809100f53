// A row of captured pieces, with those of a kind in one heap.
import type { ComponentType } from 'preact';

interface ShelfProps {
  PieceIcon: ComponentType<{ letter: string }>;
  letters: readonly string[];
  /** The kinds, as lower-case letters, from left to right. */
  order: readonly string[];
  label: string;
}

export function Shelf({ PieceIcon, letters, order, label }: ShelfProps) {
  if (letters.length === 0) return null;
  const heaps = order.map((kind) => letters.filter((letter) => letter.toLowerCase() === kind));
  return (
    <span class="captured" role="img" aria-label={label}>
      {heaps.map(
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
