// A board of pieces for keyboards and screen readers.
import { CELL, type Grid, type Placement, type Point, range } from './grid';
import { KeyGrid } from './key-grid';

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

export function Cells({ grid, words: w, noteOn, placement, flipped, targets, isOwn, ...rest }: CellsProps) {
  const { files, ranks, pointIn } = grid;

  function describe(point: Point) {
    const letter = placement.get(point);
    const parts = [w.point(point), letter && w.piece(letter), targets.includes(point) && w.canMoveHere, noteOn?.(point)];
    return parts.filter(Boolean).join(', ');
  }

  return (
    <KeyGrid
      label={w.board}
      rows={range(ranks).map((row) => range(files).map((column) => pointIn(column, row, flipped)))}
      inset={insetOf(grid)}
      home={pointIn(4, ranks - 2, flipped)}
      describe={describe}
      isLive={(point) => targets.includes(point) || isOwn(point)}
      {...rest}
    />
  );
}
