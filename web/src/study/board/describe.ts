// Moves and evaluations on the analysis board, in words.
import type { Evaluation } from '../../client';
import type { Playable } from '../../games';
import { reasonName, resultText, sideName } from '../../games/describe';
import type { Ply } from '../../rules/line';
import { words } from '../words';

export const writtenMove = (game: Playable, { last, state }: Ply) =>
  last ? game.describeMove(last.move, last.before, state).written : '';

const movesToEnd = (plies: number) => Math.ceil(plies / 2);

export function evaluationText(game: Playable, { chances, score = 0, forced, ending }: Evaluation): string {
  const t = words();
  if (ending) return `${resultText(game, ending)} · ${reasonName(game, ending)}`;
  if (forced) {
    const wins = game.info.solver ? t.matesIn : t.forcesIn;
    return (forced.mate ? wins : t.winsIn)(sideName(game, forced.winner), movesToEnd(forced.plies));
  }
  const leader = sideName(game, game.info.sides[score >= 0 ? 0 : 1]);
  return t.leads(leader, Math.abs(score).toFixed(1), Math.max(chances, 100 - chances));
}

/** For the first side: "+1.5", or "#−3" when the other wins in three. */
export function shortEvaluation(game: Playable, { score = 0, forced }: Evaluation): string {
  if (forced) return `#${forced.winner === game.info.sides[0] ? '' : '−'}${movesToEnd(forced.plies)}`;
  return `${score < 0 ? '−' : '+'}${Math.abs(score).toFixed(1)}`;
}

/** Undefined unless the rules end the game here. */
export function endingAt(game: Playable, { state: { outcome } }: Ply): Evaluation | undefined {
  if (!outcome) return undefined;
  const firstWins = outcome.winner === game.info.sides[0];
  return { chances: outcome.winner === null ? 50 : Number(firstWins) * 100, ending: outcome };
}
