// A board of files and ranks on which pieces move, as janggi's and chess's are: its places by name, and where
// they are in SVG units.

/** A place on the board, such as "e2". */
export type Point = string;
/** Each occupied place's FEN letter. */
export type Placement = ReadonlyMap<Point, string>;

/** From the middle of the top left place. */
export interface Spot {
  x: number;
  y: number;
}

export const CELL = 100;

/** Both count from 0, at a1. */
export const pointOf = (file: number, rank: number): Point => `${String.fromCharCode(97 + file)}${rank + 1}`;
export const fileOf = (point: Point) => point.charCodeAt(0) - 97;
export const rankOf = (point: Point) => Number(point.slice(1)) - 1;

export function endsOf(move: string): [from: Point, to: Point] {
  const [from = '', to = ''] = move.match(/[a-z]\d+/g) ?? [];
  return [from, to];
}

export function placementOf(position: string): Placement {
  const placement = new Map<Point, string>();
  const rows = position.split(' ', 1).join().split('/');
  rows.forEach((row, index) => {
    let file = 0;
    for (const character of row) {
      if (/\d/.test(character)) file += Number(character);
      else placement.set(pointOf(file++, rows.length - 1 - index), character);
    }
  });
  return placement;
}

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);
export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);
export const translate = ({ x, y }: Spot) => `translate(${x} ${y})`;

const clamp = (value: number, count: number) => Math.min(Math.max(value, 0), count - 1);

interface Shape {
  files: number;
  ranks: number;
  /** From the middle of an outer place to the board's edge. */
  margin: number;
  /** How far from the middle of a place, in cells, a touch still means it. */
  reach: number;
}

/** Throughout, `flipped` has rank 1 at the top. */
export function gridOf({ files, ranks, margin, reach }: Shape) {
  const width = (files - 1) * CELL + 2 * margin;
  const height = (ranks - 1) * CELL + 2 * margin;

  function spotOf(point: Point, flipped = false): Spot {
    const [file, rank] = [fileOf(point), rankOf(point)];
    return flipped
      ? { x: (files - 1 - file) * CELL, y: rank * CELL }
      : { x: file * CELL, y: (ranks - 1 - rank) * CELL };
  }

  /** The place in this column and row of the screen, or the nearest that there is. */
  function pointIn(column: number, row: number, flipped: boolean): Point {
    const [x, y] = [clamp(column, files), clamp(row, ranks)];
    return flipped ? pointOf(files - 1 - x, y) : pointOf(x, ranks - 1 - y);
  }

  function pointNear(spot: Spot, flipped: boolean): Point | null {
    const point = pointIn(Math.round(spot.x / CELL), Math.round(spot.y / CELL), flipped);
    return distance(spot, spotOf(point, flipped)) <= reach * CELL ? point : null;
  }

  const viewBox = `${-margin} ${-margin} ${width} ${height}`;
  return { files, ranks, margin, width, height, viewBox, spotOf, pointIn, pointNear };
}

export type Grid = ReturnType<typeof gridOf>;

export interface PieceAnimation {
  /** For each piece that slides in, where from. */
  origins: ReadonlyMap<Point, Point>;
  /** The pieces that fade away. */
  gone: Placement;
}

/** How to get from one picture to the next, be it a move, a takeback or a jump through the move list. */
export function animationBetween(before: Placement, after: Placement): PieceAnimation {
  const gone = new Map([...before].filter(([point, letter]) => after.get(point) !== letter));
  const origins = new Map<Point, Point>();
  for (const [point, letter] of after) {
    if (before.get(point) === letter) continue;
    const away = (from: Point) => Math.hypot(fileOf(from) - fileOf(point), rankOf(from) - rankOf(point));
    const [nearest] = [...gone.keys()].filter((from) => gone.get(from) === letter).sort((a, b) => away(a) - away(b));
    if (nearest === undefined) continue;
    origins.set(point, nearest);
    gone.delete(nearest);
  }
  return { origins, gone };
}
