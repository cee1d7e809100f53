// The player's unfinished matches, followed from every page, and the one feed that the page has of each match.
import { clockAfter, type LiveMatch, MatchFeed, Store } from '../client';
import { connection } from '../state/session';
import { resendMove } from './unsent-moves';

/** In a match with a clock, how often the socket is tested: an opponent's move that is not heard costs the player time. */
const HEARTBEAT_MS = 4000;

export const ownMatches = new Store<readonly LiveMatch[]>([]);

const feeds = new Map<string, MatchFeed>();
const onScreen = new Set<MatchFeed>();

const isOwn = (match: LiveMatch | null): match is LiveMatch => match?.result === null && match.side !== null;
const isLoading = ({ match, failure }: MatchFeed) => match.value === null && failure.value === null;
const isMissing = ({ failure }: MatchFeed) => failure.value?.code === 'no-such-match';

export const isUnderWay = ({ state }: LiveMatch) => state.phase === 'setup' || state.phase === 'playing';
export const isWithPerson = (match: LiveMatch) => match.opponent === 'friend' && isUnderWay(match);
export const isOverDays = ({ clock }: LiveMatch) => clock?.days !== undefined;
export const isMyTurn = ({ state, side }: LiveMatch) => state.to_move === side;
export const isFollowed = (id: string) => feeds.has(id);

/** What the player's clock shows, if it is running. */
export function timeLeft({ state: { clocks }, clock: control, side, heardAt }: LiveMatch, now: number): number | undefined {
  if (!control || side === null || clocks?.running !== side) return undefined;
  const clock = clockAfter(clocks, side, control, now - heardAt);
  return clock && (clock.main_ms || clock.period_ms);
}

/** The same, or else the time to choose a set-up. */
export const timeToAct = (match: LiveMatch, now: number) =>
  timeLeft(match, now) ?? Math.max(0, (match.state.setup_ms ?? 0) - (now - match.heardAt));

/** The matches over days that wait for the player, soonest first. */
export function dueOverDays(matches: readonly LiveMatch[]): LiveMatch[] {
  const now = performance.now();
  const due = matches.filter((match) => isOverDays(match) && isUnderWay(match) && isMyTurn(match) && match.pending === null);
  return due.sort((a, b) => timeToAct(a, now) - timeToAct(b, now));
}

function update(): void {
  for (const [id, feed] of feeds) {
    const match = feed.match.value;
    if (onScreen.has(feed) || (!isMissing(feed) && (match === null || isOwn(match)))) continue;
    feeds.delete(id);
    feed.close();
  }
  // Whether to leave one match for another can be judged only with both known.
  if ([...feeds.values()].some(isLoading)) return;
  ownMatches.set([...feeds.values()].map((feed) => feed.match.value).filter(isOwn));
}

/** The feed lasts for as long as the match is on the screen, or is the player's and unfinished. */
export function followMatch(id: string): MatchFeed {
  const known = feeds.get(id);
  if (known) return known;
  const feed = new MatchFeed(connection, id);
  feeds.set(id, feed);
  feed.match.subscribe(update);
  feed.failure.subscribe(update);
  resendMove(feed);
  return feed;
}

/** Keeps any match's feed open, until the function that it returns is called. */
export function holdOnScreen(feed: MatchFeed): () => void {
  onScreen.add(feed);
  feed.greeting.set(null); // One that was sent while the player was elsewhere is no longer news.
  return () => {
    onScreen.delete(feed);
    update();
  };
}

export function followOwnMatches(): void {
  connection.welcome.subscribe((welcome) => welcome?.matches.forEach(followMatch));
  // A phone's timers stop while it sleeps, so its clocks are wrong even if the socket lived.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) for (const feed of feeds.values()) feed.refresh();
  });
  setInterval(() => {
    const timed = ownMatches.value.some((match) => isUnderWay(match) && match.clock !== null && !isOverDays(match));
    if (timed && connection.status.value === 'online') connection.urgent('ping', {}).catch(() => undefined);
  }, HEARTBEAT_MS);
}
