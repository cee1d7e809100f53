// The choice of what a pawn becomes, in a column over its file.
import { useLayoutEffect, useRef } from 'preact/hooks';

import { CELL, type Spot } from '../grid/grid';
import { grid, letterOf } from './notation';
import { PieceIcon } from './pieces';
import { words } from './words';

interface PromotionProps {
  side: string;
  /** The square that the pawn reaches. */
  at: Spot;
  moves: readonly string[];
  /** Null to leave the pawn where it is. */
  onChoose: (move: string | null) => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

export function Promotion({ side, at, moves, onChoose }: PromotionProps) {
  const w = words();
  const column = useRef<HTMLDivElement>(null);
  const buttons = () => [...(column.current?.querySelectorAll('button') ?? [])];
  const upwards = at.y > 0;

  useLayoutEffect(() => {
    const before = document.activeElement;
    buttons()[0]?.focus({ preventScroll: true });
    return () => before instanceof HTMLElement && before.focus({ preventScroll: true });
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = buttons();
    const arrow = (STEPS[event.key] ?? 0) * (upwards ? -1 : 1);
    const step = event.key === 'Tab' ? (event.shiftKey ? -1 : 1) : arrow;
    const byLetter = moves.find((move) => move.charAt(4) === event.key.toLowerCase());
    if (step) all.at((all.findIndex((button) => button === event.target) + step) % all.length)?.focus();
    else if (byLetter ?? event.key === 'Escape') onChoose(byLetter ?? null);
    else return;
    event.preventDefault();
  }

  return (
    <div class="promotion" role="dialog" aria-label={w.promotion} onKeyDown={onKeyDown}>
      <div class="backdrop" onClick={() => onChoose(null)} />
      <div
        ref={column}
        class={upwards ? 'choices upwards' : 'choices'}
        style={{ left: `${(at.x / CELL / grid.files) * 100}%` }}
      >
        {moves.map((move) => (
          <button
            key={move}
            type="button"
            aria-label={w.kind(move.charAt(4))}
            title={w.kind(move.charAt(4))}
            onClick={() => onChoose(move)}
          >
            <PieceIcon letter={letterOf(side, move.charAt(4))} />
          </button>
        ))}
        <button
          type="button"
          class="cancel"
          aria-label={w.cancelPromotion}
          title={w.cancelPromotion}
          onClick={() => onChoose(null)}
        >
          ×
        </button>
      </div>
    </div>
  );
}
