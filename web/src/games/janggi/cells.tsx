// The board for keyboards and screen readers: an unseen grid of its 90 points, with one tab stop.
import { useRef, useState } from 'preact/hooks';

import { CELL, HEIGHT, MARGIN, pointIn, spotOf, WIDTH } from './geometry';
import { FILES, type Placement, type Point, RANKS } from './notation';
import { range } from './surface';
import { words } from './words';

const STEPS: Partial<Record<string, [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FILES, 0],
  End: [FILES, 0],
  PageUp: [0, -RANKS],
  PageDown: [0, RANKS],
};

// Each cell is centred on its point, so the grid stops half a cell outside the lines.
const INSET = [HEIGHT, WIDTH].map((length) => `${(100 * (MARGIN - CELL / 2)) / length}%`).join(' ');

interface CellsProps {
  placement: Placement;
  flipped: boolean;
  selected: Point | null;
  targets: readonly Point[];
  isOwn: (point: Point) => boolean;
  onChoose: (point: Point) => void;
  onClick: (point: Point, event: MouseEvent) => void;
  onEscape: () => void;
}

export function Cells({ placement, flipped, selected, targets, isOwn, onChoose, onClick, onEscape }: CellsProps) {
  const w = words();
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<Point | null>(null);
  const cursor = visited ?? pointIn(4, 8, flipped);

  function onKeyDown(event: KeyboardEvent, point: Point) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { x, y } = spotOf(point, flipped);
      const next = pointIn(x / CELL + step[0], y / CELL + step[1], flipped);
      grid.current?.querySelector<HTMLElement>(`[data-point=${next}]`)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(point);
    else if (event.key === 'Escape') onEscape();
    else return;
    event.preventDefault();
  }

  const cell = (point: Point) => {
    const letter = placement.get(point);
    const target = targets.includes(point);
    return (
      <div
        key={point}
        role="gridcell"
        class={target || isOwn(point) ? 'live' : undefined}
        data-point={point}
        tabIndex={point === cursor ? 0 : -1}
        aria-selected={point === selected}
        aria-label={[w.point(point), letter && w.piece(letter), target && w.canMoveHere].filter(Boolean).join(', ')}
        onFocus={() => setVisited(point)}
        onKeyDown={(event) => onKeyDown(event, point)}
        onClick={(event) => onClick(point, event)}
      />
    );
  };

  return (
    <div
      ref={grid}
      class="cells"
      style={{ inset: INSET }}
      role="grid"
      aria-label={w.board}
      // A click leaves the focus alone, so that the arrow keys go on stepping through the moves.
      onMouseDown={(event) => event.preventDefault()}
    >
      {range(RANKS).map((row) => (
        <div key={row} role="row">
          {range(FILES).map((column) => cell(pointIn(column, row, flipped)))}
        </div>
      ))}
    </div>
  );
}
