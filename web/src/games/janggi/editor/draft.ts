// Changes to a position that is being set up. Whether it is a possible one is for the rules to say.
import { FILES, kindOf, type Placement, placementOf, type Point, pointOf, RANKS } from '../notation';

export const ERASER = 'eraser';

const fieldsOf = (position: string) => position.trim().split(/\s+/);
const range = (count: number) => [...Array(count).keys()];

export const toMove = (position: string) => (fieldsOf(position)[1] === 'b' ? 'han' : 'cho');

function fenOf(placement: Placement, side: string): string {
  const rows = range(RANKS).map((row) =>
    range(FILES)
      .map((file) => placement.get(pointOf(file, RANKS - 1 - row)) ?? '.')
      .join('')
      .replace(/\.+/g, (gap) => String(gap.length)),
  );
  return `${rows.join('/')} ${side === 'cho' ? 'w' : 'b'} - - 0 1`;
}

export const withToMove = (position: string, side: string) => fenOf(placementOf(position), side);

export function read(text: string): string | null {
  const aliases: Partial<Record<string, string>> = { H: 'N', h: 'n', E: 'B', e: 'b' };
  const board = (fieldsOf(text)[0] ?? '').replace(/[he]/gi, (letter) => aliases[letter] ?? letter);
  const rows = board.replace(/[1-9]/g, (count) => '.'.repeat(Number(count))).split('/');
  const whole = !board.includes('.') && rows.length === RANKS && rows.every((row) => /^[karcnbp.]{9}$/i.test(row));
  return whole ? fenOf(placementOf(board), toMove(text)) : null;
}

function changed(position: string, change: (placement: Map<Point, string>) => void): string {
  const placement = new Map(placementOf(position));
  change(placement);
  return fenOf(placement, toMove(position));
}

/** Puts a piece on a point, or takes it off if it is already there. A side has one king, so that one moves. */
export function withTool(position: string, point: Point, tool: string): string {
  return changed(position, (placement) => {
    const clears = tool === ERASER || placement.get(point) === tool;
    for (const [other, letter] of placement) {
      if (other === point || (!clears && letter === tool && kindOf(tool) === 'k')) placement.delete(other);
    }
    if (!clears) placement.set(point, tool);
  });
}

/** With no `to`, the piece leaves the board. */
export function withMove(position: string, from: Point, to: Point | null): string {
  return changed(position, (placement) => {
    const letter = placement.get(from);
    placement.delete(from);
    if (letter && to) placement.set(to, letter);
  });
}
