// A board for keyboards and screen readers: an invisible grid of its points, with one tab stop.
import { useRef, useState } from 'preact/hooks';

const STEPS: Partial<Record<string, [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

const nearest = <T,>(items: readonly T[], index: number) => items[Math.min(Math.max(index, 0), items.length - 1)];

interface KeyGridProps {
  label: string;
  /** The points as they are drawn, top row first. */
  rows: readonly (readonly string[])[];
  /** How far the grid lies inside the board, as CSS. */
  inset: string;
  /** Where the keyboard starts. */
  home: string;
  selected: string | null;
  describe: (point: string) => string;
  /** Whether the pointer should invite a click. */
  isLive: (point: string) => boolean;
  onChoose: (point: string) => void;
  onClick: (point: string, event: MouseEvent) => void;
  onEscape: () => void;
}

export function KeyGrid(props: KeyGridProps) {
  const { label, rows, inset, home, selected, describe, isLive, onChoose, onClick, onEscape } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<string | null>(null);

  function onKeyDown(event: KeyboardEvent, point: string, column: number, row: number) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const next = nearest(nearest(rows, row + step[1]) ?? [], column + step[0]) ?? point;
      grid.current?.querySelector<HTMLElement>(`[data-point=${next}]`)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(point);
    else if (event.key === 'Escape') onEscape();
    else return;
    event.preventDefault();
  }

  const cell = (point: string, column: number, row: number) => (
    <div
      key={point}
      role="gridcell"
      class={isLive(point) ? 'live' : undefined}
      data-point={point}
      tabIndex={point === (visited ?? home) ? 0 : -1}
      aria-selected={point === selected}
      aria-label={describe(point)}
      onFocus={() => setVisited(point)}
      onKeyDown={(event) => onKeyDown(event, point, column, row)}
      onClick={(event) => onClick(point, event)}
    />
  );

  return (
    <div
      ref={grid}
      class="cells"
      style={{ inset }}
      role="grid"
      aria-label={label}
      // A click leaves the focus alone, so that the arrow keys go on stepping through the moves.
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((points, row) => (
        <div key={row} role="row">
          {points.map((point, column) => cell(point, column, row))}
        </div>
      ))}
    </div>
  );
}
