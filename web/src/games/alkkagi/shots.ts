// Alkkagi's state, and a shot in its three forms: text, a pull, and a player's angle and power.
import type { TableState } from '../../rules/rules';

export const SIZE = 1000;
export const LONGEST_PULL = 260;

/** On the board, whose y runs up. */
export interface Spot {
  x: number;
  y: number;
}

export interface Stone extends Spot {
  side: string;
  number: number;
}

export interface AlkkagiState extends TableState {
  stones: readonly Stone[];
  radius: number;
  moves_left: number;
  score: Readonly<Record<string, number>>;
}

export const asAlkkagi = (state: TableState) => state as AlkkagiState;

export interface Aim {
  stone: number;
  /** The way the stone is to go, in degrees clockwise from the board's y axis. */
  bearing: number;
  /** From 0 to 1. */
  power: number;
}

const RADIANS = Math.PI / 180;

export const distance = (a: Spot, b: Spot) => Math.hypot(b.x - a.x, b.y - a.y);
export const bearingOf = (from: Spot, to: Spot) => Math.atan2(to.x - from.x, to.y - from.y) / RADIANS;
export const percentOf = ({ power }: Aim) => Math.round(power * 100);

/** As a side sees it from its own edge: 0 is straight ahead, and left is negative. */
export const turnOf = ({ bearing }: Aim, side: string) =>
  (((Math.round(bearing + (side === 'black' ? 180 : 0)) % 360) + 360) % 360) - 180;

/** A stone goes the other way from where it is pulled to. */
export const aimOfPull = (stone: number, anchor: Spot, hand: Spot): Aim => ({
  stone,
  bearing: bearingOf(hand, anchor),
  power: Math.min(distance(hand, anchor) / LONGEST_PULL, 1),
});

export function moveOf({ stone, bearing, power }: Aim): string {
  // Rounding towards zero keeps it within the longest pull.
  const part = (share: number) => Math.trunc(share * power * LONGEST_PULL * 100);
  return `${stone}:${part(Math.sin(bearing * RADIANS))},${part(Math.cos(bearing * RADIANS))}`;
}

export function aimOfMove(move: string): Aim {
  const [stone = 0, dx = 0, dy = 0] = move.split(/[:,]/).map(Number);
  return aimOfPull(stone, { x: dx / 100, y: dy / 100 }, { x: 0, y: 0 });
}

export const stonesOf = ({ stones }: AlkkagiState, side: string) => stones.filter((stone) => stone.side === side);

export const shooterOf = (state: AlkkagiState, { stone }: Aim) =>
  stonesOf(state, state.to_move).find(({ number }) => number === stone);

export const nearestTo = (spot: Spot, stones: readonly Stone[]): Stone | undefined =>
  [...stones].sort((a, b) => distance(a, spot) - distance(b, spot))[0];
