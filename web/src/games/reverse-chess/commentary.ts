// What the page says of a reverse chess position. Every fact in it is asked of the rules.
import type { Line } from '../../rules/line';
import type { TableState } from '../../rules/rules';
import type { Advice, Notice, MoveDescription } from '../game';
import { endsOf, placementOf } from '../grid/grid';
import { asChess, forcedCapturesOf } from './notation';
import { words } from './words';

/** The way to win is the opposite of what a newcomer expects, so it is spelt out for this many moves. */
const REMIND_FOR = 4;

function calloutOf(after: TableState): Notice | null {
  return after.check && !after.outcome ? { text: words().check, tone: 'danger' } : null;
}

export function describeMove(move: string, before: TableState, after?: TableState): MoveDescription {
  const w = words();
  const [from, to] = endsOf(move);
  const placement = placementOf(before.position);
  const [letter = 'p', victim, becomes] = [placement.get(from), placement.get(to), move.slice(4)];
  const callout = after ? calloutOf(after) : null;
  const initial = letter.toUpperCase().replace('P', '');
  const mark = after?.outcome?.reason === 'checkmate' ? '#' : after?.check ? '+' : '';
  return {
    written: `${initial}${from}${victim ? '×' : '–'}${to}${becomes && `=${becomes.toUpperCase()}`}${mark}`,
    spoken: [w.spoken({ letter, from, to, victim, becomes }), callout?.text].filter(Boolean).join(' '),
    callout,
    sound: callout ? 'alert' : victim ? 'capture' : 'move',
  };
}

export function advise(line: Line): Advice {
  const { notices } = words();
  const state = asChess(line.tip.state);
  const forcedCaptures = forcedCapturesOf(state).length;
  // No move wins for the side that makes it, so any ending is worth a second thought, if there is another move.
  const endings = Object.entries(line.endings());
  const avoidable = endings.length < state.legal.length ? endings : [];

  let notice: Notice | null = null;
  if (state.check) notice = { text: forcedCaptures > 0 ? notices.checkAndCapture : notices.check, tone: 'danger' };
  else if (forcedCaptures > 0) notice = { text: notices.mustCapture(state.to_move, forcedCaptures), tone: 'warning' };
  else if (line.plies.length <= REMIND_FOR) notice = { text: notices.goal, tone: 'plain' };
  return { notice, risky: avoidable.map(([move]) => move), final: new Map(avoidable) };
}
