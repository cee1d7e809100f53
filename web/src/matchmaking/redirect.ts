// Brings the player to a match that begins while they are on another page: a pairing, a rematch, or a challenge or
// invitation of theirs that somebody accepts.
import { MatchFeed, type MatchSummary, Rematches, Seeker, Store } from '../client';
import { currentUrl, matchPath, navigate } from '../state/router';
import { api, connection } from '../state/session';
import { text } from '../text';
import { showRefusal, showToast } from '../ui/toast';

/** The match against a person that this tab is in the middle of. Nothing takes the player away from it. */
export const activeHumanMatch = new Store<string | null>(null);

/** The player's matches that wait for an opponent. */
const waiting = new Map<string, MatchFeed>();

export const rematches = new Rematches(connection);

export const seeker = new Seeker(connection, {
  onMissed: goToMatch,
  onRefused: (refusal) => showRefusal(refusal, { 'not-allowed': text().matchmaking.seekingElsewhere }),
});

/** Goes to a match against a person, and takes down whatever else could seat the player with another. */
export function goToMatch(id: string): void {
  seeker.cancel();
  for (const [other, feed] of waiting) {
    if (other !== id && feed.match.value?.public) connection.tell('resign', { match: other });
  }
  if (currentUrl.value.pathname === matchPath(id)) return;
  if (activeHumanMatch.value === null) navigate(matchPath(id));
  else showToast(text().matchmaking.anotherBegan);
}

/** Follows a match of the player's until it stops waiting. */
export function awaitOpponent(id: string): void {
  if (waiting.has(id)) return;
  const feed = new MatchFeed(connection, id);
  waiting.set(id, feed);
  feed.match.subscribe((match) => {
    if (!match || (match.state.phase === 'waiting' && match.side !== null)) return;
    waiting.delete(id);
    feed.close();
    if (match.side !== null && match.result === null) goToMatch(id);
  });
}

const isWaiting = ({ result, players }: MatchSummary) => result === null && Object.values(players).includes(null);

export function startMatchRedirects(): void {
  connection.listen((push) => push.type === 'paired' && goToMatch(push.match));
  // A challenge is open for as long as its host is on any page of the site, so those of earlier visits count too.
  connection.welcome.subscribe((welcome) => {
    for (const id of welcome?.matches ?? []) {
      api.match(id).then(
        (match) => isWaiting(match) && awaitOpponent(id),
        () => undefined,
      );
    }
  });
}
