// Shots and stones in words. Players count stones from 1, as their keys do.
import type { TableState } from '../../rules/rules';
import type { Advice, Notice, MoveDescription } from '../game';
import { type Aim, aimOfMove, type AlkkagiState, asAlkkagi, percentOf, turnOf } from './shots';
import { words } from './words';

const ARROWS = '↓↙←↖↑↗→↘↓';
const MOST_SHOTS = 200;
const LAST_SHOTS = 10;

export const spokenAim = ({ to_move }: TableState, aim: Aim) =>
  words().aim(aim.stone + 1, turnOf(aim, to_move), percentOf(aim));

export const spokenBoard = ({ stones }: AlkkagiState) =>
  stones.map(({ side, number, x, y }) => words().stoneAt(side, number + 1, Math.round(x), Math.round(y))).join('; ');

export function describeMove(move: string, before: TableState, after?: TableState): MoveDescription {
  const aim = aimOfMove(move);
  const arrow = ARROWS.charAt(Math.round((turnOf(aim, before.to_move) + 180) / 45));
  const falls = Object.entries(asAlkkagi(before).score)
    .map(([side, stones]) => [side, stones - (asAlkkagi(after ?? before).score[side] ?? 0)] as const)
    .filter(([, count]) => count > 0);
  return {
    // The variation selector keeps an arrow from being drawn as an emoji.
    written: `${words().stone(aim.stone + 1)} ${arrow}\uFE0E ${percentOf(aim)}%`,
    spoken: [words().shot(before.to_move, spokenAim(before, aim)), ...falls.map((fall) => words().fell(...fall))].join(
      ' ',
    ),
    callout: null,
    sound: 'click',
  };
}

export function advise(state: TableState): Advice {
  const { moves_left } = asAlkkagi(state);
  let notice: Notice | null = null;
  if (moves_left > MOST_SHOTS - 2) notice = { text: words().howToShoot, tone: 'plain' };
  if (moves_left <= LAST_SHOTS) notice = { text: words().endingSoon, tone: 'warning' };
  return { notice, risky: [], final: new Map() };
}
