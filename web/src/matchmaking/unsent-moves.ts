// The moves that the server has not acknowledged, kept in storage so that they outlive a reload.
import type { MatchFeed } from '../client';
import { persistedStore } from '../state/storage';
import { showRefusal } from '../ui/toast';

/** Only a match whose end this browser never saw leaves a move behind. */
const MOST_KEPT = 20;

interface UnsentMove {
  match: string;
  turn: number;
  move: string;
}

function isUnsentMove(value: unknown): value is UnsentMove {
  const { match, turn, move } = (value ?? {}) as Partial<Record<string, unknown>>;
  return typeof match === 'string' && typeof turn === 'number' && typeof move === 'string';
}

const unsent = persistedStore('unsent', ({ moves }) => ({
  moves: Array.isArray(moves) ? moves.filter(isUnsentMove) : [],
}));

function forget({ match, turn }: UnsentMove): void {
  unsent.set({ moves: unsent.value.moves.filter((kept) => kept.match !== match || kept.turn !== turn) });
}

export function sendMove(feed: MatchFeed, move: string): void {
  const live = feed.match.value;
  if (live?.pending !== null) return;
  const made = { match: live.match, turn: live.state.turn, move };
  unsent.set({ moves: [...unsent.value.moves.filter(({ match }) => match !== made.match), made].slice(-MOST_KEPT) });
  void feed
    .move(move)
    .catch(showRefusal)
    .finally(() => forget(made));
}

/** Once the feed has its match, sends the move that an earlier visit left, if it is still that move's turn. */
export function resendMove(feed: MatchFeed): void {
  const stop = feed.match.subscribe((live) => {
    stop();
    const kept = unsent.value.moves.find(({ match }) => match === live?.match);
    if (!live || !kept) return;
    // A takeback raises the turn too, so the same turn is the same position.
    if (live.state.phase === 'playing' && live.state.turn === kept.turn && live.side !== null) sendMove(feed, kept.move);
    else forget(kept);
  });
}
