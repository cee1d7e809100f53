// Brings the player to a match that begins while they are on another page, or while the page reloads: a pairing, a
// rematch, or a challenge or invitation of theirs that somebody accepts.
import { type LiveMatch, type MatchStartedNotice, Seeker } from '../client';
import { currentUrl, matchPath, navigate } from '../state/router';
import { connection } from '../state/session';
import { persistedStore, textsIn } from '../state/storage';
import { text } from '../text';
import { showRefusal, showToast } from '../ui/toast';
import { followMatch, isFollowed, isOverDays, isWithPerson, ownMatches } from './own-matches';

/** As many as a player may have unfinished. */
const MOST_VISITED = 20;

/** The matches whose boards this browser has shown since they began. A player who left one of those meant to. */
const visited = persistedStore('visited', ({ ids }) => ({ ids: textsIn(ids) }));

/** The matches that this tab has seen waiting for an opponent. */
const awaited = new Set<string>();
/** The matches that this tab has no more reason to go to. */
const handled = new Set<string>();

export const seeker = new Seeker(connection, {
  onMissed: goToMatch,
  onRefused: (refusal) => showRefusal(refusal, { 'not-allowed': text().matchmaking.seekingElsewhere }),
});

export const isOnScreen = (id: string) => currentUrl.value.pathname === matchPath(id);

/** Whether this tab shows the player's live match against a person. Nothing takes the player away from it. */
export const isFacingPerson = () =>
  ownMatches.value.some((match) => isWithPerson(match) && !isOverDays(match) && isOnScreen(match.match));

const isOnProjector = () => currentUrl.value.searchParams.get('view') === 'hall';

export function goToMatch(id: string): void {
  handled.add(id);
  followMatch(id);
  if (isOnScreen(id)) return;
  if (isFacingPerson() || isOnProjector()) showToast(text().matchmaking.anotherBegan);
  else navigate(matchPath(id));
}

export function awaitOpponent(id: string): void {
  awaited.add(id);
  followMatch(id);
}

export function noteVisit(id: string): void {
  const { ids } = visited.value;
  if (!ids.includes(id)) visited.set({ ids: [...ids, id].slice(-MOST_VISITED) });
}

function hasJustBegun(match: LiveMatch): boolean {
  const { match: id, state } = match;
  if (!isWithPerson(match) || isOverDays(match) || handled.has(id)) return false;
  // From the third turn on, the player has moved, and so knows of the match.
  return awaited.has(id) || (state.turn < 2 && !visited.value.ids.includes(id));
}

export function startMatchRedirects(): void {
  connection.listen(({ type, match, hosted, tournament }: Partial<Omit<MatchStartedNotice, 'type'>> & { type: string }) => {
    if (match === undefined) return;
    if (type === 'match-started' && tournament !== undefined) {
      awaitOpponent(match); // Only the match itself says whether it is one over days.
      return;
    }
    if (type === 'paired' || (type === 'match-started' && hosted)) goToMatch(match);
    if (type !== 'match-started' || isFollowed(match)) return;
    // It was begun in another tab or on another device, which goes to it.
    handled.add(match);
    followMatch(match);
  });
  ownMatches.subscribe((matches) => {
    for (const match of matches) {
      if (match.state.phase === 'waiting') awaited.add(match.match);
      else if (hasJustBegun(match)) goToMatch(match.match);
    }
  });
}
