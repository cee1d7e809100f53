// Validates a position or a line that came from the player, and puts the rules' objection in their words.
import { type GivenLine, Refusal } from '../client';
import type { Playable } from '../games';
import { bareReasonName } from '../games/describe';
import type { Start, Table, TableState } from '../rules/rules';
import { rules } from '../state/resources';
import { refusalText } from '../text';
import { words } from './words';

/** A table for the caller to close, or why there can be none. */
function tryOpen(game: Playable, start: Start): Table | string {
  try {
    return rules.open(start);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return game.editing?.explain(error.message) ?? refusalText(error);
  }
}

/** The state at a start that can be played on from; otherwise why it cannot. */
export function validatePosition(game: Playable, start: Start): TableState | string {
  const table = tryOpen(game, start);
  if (typeof table === 'string') return table;
  const state = table.state();
  table.close();
  return state.outcome ? words().alreadyOver(bareReasonName(game, state.outcome)) : state;
}

/** The line, if it can be played out; otherwise why not. */
export function validateLine(game: Playable, start: Start, moves: readonly string[]): GivenLine | string {
  const table = tryOpen(game, start);
  if (typeof table === 'string') return table;
  try {
    const { position } = table.state();
    const played: string[] = [];
    for (const written of moves) {
      const move = (written === 'pass' && game.pass(table.state())) || written;
      const objection = table.objection(move);
      if (objection !== null) return words().badMove(played.length + 1, game.explain(objection));
      table.play(move);
      played.push(move);
    }
    return { game: start.game, rules: start.rules, position, moves: played };
  } finally {
    table.close();
  }
}
