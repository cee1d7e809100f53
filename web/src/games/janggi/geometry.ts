// Where things are on the board, in SVG units.
import { fileOf, FILES, type Placement, type Point, pointOf, rankOf, RANKS } from './notation';

export const CELL = 100;
export const MARGIN = 78;
export const WIDTH = (FILES - 1) * CELL + 2 * MARGIN;
export const HEIGHT = (RANKS - 1) * CELL + 2 * MARGIN;
export const VIEW_BOX = `${-MARGIN} ${-MARGIN} ${WIDTH} ${HEIGHT}`;

/** How far from a point, in cells, a touch still means it. */
const REACH = 0.62;

/** From the top left point. */
export interface Spot {
  x: number;
  y: number;
}

/** `flipped` has Han at the bottom. */
export function spotOf(point: Point, flipped = false): Spot {
  const [file, rank] = [fileOf(point), rankOf(point)];
  return flipped ? { x: (FILES - 1 - file) * CELL, y: rank * CELL } : { x: file * CELL, y: (RANKS - 1 - rank) * CELL };
}

const clamp = (value: number, count: number) => Math.min(Math.max(value, 0), count - 1);

/** The point in this column and row of the screen, or the nearest that there is. */
export function pointIn(column: number, row: number, flipped: boolean): Point {
  const [x, y] = [clamp(column, FILES), clamp(row, RANKS)];
  return flipped ? pointOf(FILES - 1 - x, y) : pointOf(x, RANKS - 1 - y);
}

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

export function pointNear(spot: Spot, flipped: boolean): Point | null {
  const point = pointIn(Math.round(spot.x / CELL), Math.round(spot.y / CELL), flipped);
  return distance(spot, spotOf(point, flipped)) <= REACH * CELL ? point : null;
}

export const translate = ({ x, y }: Spot) => `translate(${x} ${y})`;

export interface Motion {
  /** For each piece that slides in, where from. */
  origins: ReadonlyMap<Point, Point>;
  /** The pieces that fade away. */
  gone: Placement;
}

/** How to get from one picture to the next, be it a move, a takeback or a jump through the move list. */
export function motionBetween(before: Placement, after: Placement): Motion {
  const gone = new Map([...before].filter(([point, letter]) => after.get(point) !== letter));
  const origins = new Map<Point, Point>();
  for (const [point, letter] of after) {
    if (before.get(point) === letter) continue;
    const away = (from: Point) => distance(spotOf(from), spotOf(point));
    const [nearest] = [...gone.keys()].filter((from) => gone.get(from) === letter).sort((a, b) => away(a) - away(b));
    if (nearest === undefined) continue;
    origins.set(point, nearest);
    gone.delete(nearest);
  }
  return { origins, gone };
}
