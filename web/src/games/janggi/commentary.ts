// What the page says of a janggi position. Every fact in it is asked of the rules.
import type { Outcome } from '../../client';
import type { Line } from '../../rules/line';
import type { TableState } from '../../rules/rules';
import type { Advice, Notice, MoveDescription } from '../game';
import { asJanggi, endsOf, type JanggiState, kingOf, placementOf } from './notation';
import { words } from './words';

export const passOf = (state: TableState) => kingOf(placementOf(state.position), state.to_move).repeat(2);

function calloutOf(after: JanggiState): Notice | null {
  const { calls } = words();
  if (after.outcome) return after.outcome.reason === 'checkmate' ? { text: calls.mate, tone: 'danger' } : null;
  if (after.bikjang) return { text: calls.bikjang, tone: 'warning' };
  return after.check ? { text: calls.check, tone: 'danger' } : null;
}

export function describeMove(move: string, before: TableState, after?: TableState): MoveDescription {
  const w = words();
  const [from, to] = endsOf(move);
  const call = after ? calloutOf(asJanggi(after)) : null;
  const andCall = (sentence: string) => (call ? `${sentence} ${call.text}` : sentence);
  if (from === to) {
    const callout = call ?? { text: w.calls.pass, tone: 'plain' };
    return { written: w.calls.pass, spoken: andCall(w.passed(before.to_move)), callout, sound: 'pass' };
  }
  const placement = placementOf(before.position);
  const step = { letter: placement.get(from) ?? 'p', from, to, victim: placement.get(to) };
  const mark = after?.outcome?.reason === 'checkmate' ? w.mateMark : after?.check ? w.checkMark : '';
  return {
    written: w.written(step) + mark,
    spoken: andCall(w.spoken(step)),
    callout: call,
    sound: call ? 'alert' : step.victim ? 'capture' : 'move',
  };
}

const ENDED_BY_PASS = ['bikjang', 'double-pass'];

const isRepetition = ({ reason }: Outcome) => reason === 'repetition';

export function advise(line: Line): Advice {
  const w = words();
  const state = asJanggi(line.tip.state);
  const endings = line.endings();
  const pass = passOf(state);
  const final = new Map(Object.entries(endings).filter(([move, outcome]) => move === pass || isRepetition(outcome)));

  const replies = state.legal.map((move) => ({ move, after: move in endings ? {} : line.endingsAfter(move) }));

  // A move is as risky if it lets the other side make the repetition, since the mover then gets no other warning.
  const repetitions = replies.flatMap(({ move, after }) => {
    const ending = endings[move];
    const outcome = (ending ? [ending] : Object.values(after)).find(isRepetition);
    return outcome ? [{ move, outcome, now: ending !== undefined }] : [];
  });
  // And so is one that lets the other side win or draw by passing: in a bikjang, or as the second pass.
  const rival = state.to_move === 'cho' ? 'han' : 'cho';
  const rivalPass = kingOf(placementOf(state.position), rival).repeat(2);
  const passEndings = new Map(
    replies.flatMap(({ move, after }) => {
      const ending = after[rivalPass];
      return ending && ending.winner !== state.to_move && ENDED_BY_PASS.includes(ending.reason) ? [[move, ending]] : [];
    }),
  );
  const lostToPass = [...passEndings.keys()];
  const draws = (move: string) => passEndings.get(move)?.winner === null;
  const intoBikjang = lostToPass.find((move) => move !== pass);
  const repetition = repetitions.find(({ now }) => now) ?? repetitions[0];
  const afterPass = endings[pass];

  let notice: Notice | null = null;
  if (state.bikjang && afterPass) {
    notice = { text: w.notices.bikjang(state.to_move, afterPass.winner), tone: 'warning' };
  } else if (repetition) {
    const say = repetition.now ? w.notices.repetition : w.notices.repetitionNext;
    const warning = say(describeMove(repetition.move, state).written, repetition.outcome.winner);
    notice = state.check ? { text: `${w.calls.check} ${warning}`, tone: 'danger' } : { text: warning, tone: 'warning' };
  } else if (state.check) {
    notice = { text: w.notices.check, tone: 'danger' };
  } else if (state.legal.length === 1 && state.legal[0] === pass) {
    notice = { text: w.notices.mustPass, tone: 'warning' };
  } else if (intoBikjang) {
    const { written } = describeMove(intoBikjang, state);
    notice = { text: w.notices.bikjangNext(written, rival, draws(intoBikjang)), tone: 'warning' };
  }
  const doubtful = new Map(lostToPass.includes(pass) ? [[pass, w.notices.passNext(rival, draws(pass))]] : []);
  return { notice, risky: [...repetitions.map(({ move }) => move), ...lostToPass], final, doubtful };
}
