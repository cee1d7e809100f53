// A local match as the server would describe it. The rules say where it stands.
import type { LiveMatch, MatchResult, Outcome } from '../client';
import { findGame, otherSide, type Playable } from '../games';
import type { Start } from '../rules/rules';
import { rules } from '../state/resources';
import { nickname } from '../state/session';
import type { LocalMatch } from './local-matches';

export interface LocalView {
  match: LiveMatch;
  start: Start;
  /** How long the last move takes to play out. */
  settleMs: number;
}

/** The sides that have yet to choose a set-up, in their order. */
function yetToChoose(game: Playable, { position, setups }: LocalMatch): string[] {
  if (position !== null || game.setsUpFirst === undefined) return [];
  return [game.setsUpFirst, otherSide(game, game.setsUpFirst)].filter((side) => !setups[side]);
}

function resultOf(game: Playable, { ai, ended }: LocalMatch, toMove: string, outcome: Outcome | null) {
  const uncounted = (how: Outcome): MatchResult => ({ ...how, counted: false, why_not: 'offline' });
  if (outcome) return uncounted(outcome);
  if (ended === 'abort') return uncounted({ winner: null, reason: 'aborted' });
  return ended === 'resign' ? uncounted({ winner: ai?.side ?? otherSide(game, toMove), reason: 'resign' }) : null;
}

function replay(start: Start, moves: readonly string[]) {
  const table = rules.open(start);
  try {
    const { position } = table.state();
    for (const move of moves) table.play(move);
    return { position, state: table.state(), settleMs: table.motion()?.ms ?? 0 };
  } finally {
    table.close();
  }
}

function describe(game: Playable, local: LocalMatch): LocalView {
  const { id, ai, handicap, moves, turn } = local;
  const { sides } = game.info;
  const bySide = <T>(of: (side: string) => T) => Object.fromEntries(sides.map((side) => [side, of(side)]));
  const [choosing] = yetToChoose(game, local);
  // The side that chooses first does so blind.
  const setups = bySide((side) => (choosing === game.setsUpFirst ? undefined : local.setups[side]) ?? null);
  const start: Start = {
    game: game.name,
    rules: local.rules,
    position: local.position ?? undefined,
    setups: [setups[sides[0]] ?? '', setups[sides[1]] ?? ''],
    handicap: handicap ?? undefined,
  };
  const { position, state, settleMs } = replay(start, moves);
  const result = resultOf(game, local, state.to_move, state.outcome);
  const now = performance.now();
  const match: LiveMatch = {
    ...{ match: id, game: game.name, rules: local.rules, ai, handicap, position, moves, result },
    opponent: ai ? 'ai' : 'self',
    clock: null,
    public: false,
    created_at: local.createdAt,
    players: bySide((side) => (side === ai?.side ? 'AI' : nickname.value)),
    ratings: bySide(() => null),
    seq: turn,
    side: ai ? otherSide(game, ai.side) : sides[0],
    state: {
      ...{ position: state.position, check: state.check, turn, setups, clocks: null, offer: null },
      phase: result ? 'over' : choosing ? 'setup' : 'playing',
      to_move: result ? null : (choosing ?? state.to_move),
    },
    presence: { connected: bySide(() => true), watchers: 0 },
    ...{ heardAt: now, presenceAt: now, declined: null, pending: null },
  };
  return { match, start, settleMs };
}

/** Null if these rules cannot replay it, as when the storage was damaged. */
export function viewOf(local: LocalMatch): LocalView | null {
  const game = findGame(local.game);
  try {
    return game ? describe(game, local) : null;
  } catch {
    return null;
  }
}
