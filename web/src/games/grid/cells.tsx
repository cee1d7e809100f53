// The board for keyboards and screen readers: an unseen grid of its places, with one tab stop.
import { useRef, useState } from 'preact/hooks';

import { CELL, type Grid, type Placement, type Point, range } from './grid';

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

// Each cell is centred on its place, so the grid stops half a cell outside the outer ones.
const insetOf = ({ height, width, margin }: Grid) =>
  [height, width].map((length) => `${(100 * (margin - CELL / 2)) / length}%`).join(' ');

interface CellsProps {
  grid: Grid;
  words: { board: string; canMoveHere: string; point: (point: Point) => string; piece: (letter: string) => string };
  /** Said of a place after its name and its piece. */
  noteOn?: (point: Point) => string | false;
  placement: Placement;
  flipped: boolean;
  selected: Point | null;
  targets: readonly Point[];
  isOwn: (point: Point) => boolean;
  onChoose: (point: Point) => void;
  onClick: (point: Point, event: MouseEvent) => void;
  onEscape: () => void;
}

export function Cells({ grid, words: w, placement, flipped, selected, targets, ...props }: CellsProps) {
  const { noteOn, isOwn, onChoose, onClick, onEscape } = props;
  const { files, ranks, pointIn, spotOf } = grid;
  const element = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<Point | null>(null);
  const cursor = visited ?? pointIn(4, ranks - 2, flipped);

  function onKeyDown(event: KeyboardEvent, point: Point) {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { x, y } = spotOf(point, flipped);
      const next = pointIn(x / CELL + step[0], y / CELL + step[1], flipped);
      element.current?.querySelector<HTMLElement>(`[data-point=${next}]`)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(point);
    else if (event.key === 'Escape') onEscape();
    else return;
    event.preventDefault();
  }

  const cell = (point: Point) => {
    const letter = placement.get(point);
    const target = targets.includes(point);
    const label = [w.point(point), letter && w.piece(letter), target && w.canMoveHere, noteOn?.(point)];
    return (
      <div
        key={point}
        role="gridcell"
        class={target || isOwn(point) ? 'live' : undefined}
        data-point={point}
        tabIndex={point === cursor ? 0 : -1}
        aria-selected={point === selected}
        aria-label={label.filter(Boolean).join(', ')}
        onFocus={() => setVisited(point)}
        onKeyDown={(event) => onKeyDown(event, point)}
        onClick={(event) => onClick(point, event)}
      />
    );
  };

  return (
    <div
      ref={element}
      class="cells"
      style={{ inset: insetOf(grid) }}
      role="grid"
      aria-label={w.board}
      // A click leaves the focus alone, so that the arrow keys go on stepping through the moves.
      onMouseDown={(event) => event.preventDefault()}
    >
      {range(ranks).map((row) => (
        <div key={row} role="row">
          {range(files).map((column) => cell(pointIn(column, row, flipped)))}
        </div>
      ))}
    </div>
  );
}
