// The HTTP routes that need no connection. Each rejects with a Refusal.
import type {
  Catalog,
  HeadToHead,
  History,
  MatchRecord,
  OnlineBots,
  Profile,
  Ranking,
  RatingHistory,
  Tournament,
  TournamentList,
} from './protocol';
import { OFFLINE, Refusal } from './protocol';
import type { Exploration, GameRecord, LibraryPage, RecordFile } from './records';
import type { Problem, Puzzle, PuzzleAttempt, PuzzleJudgement, PuzzleList, ReviewPart, ReviewRequest, Solution } from './study';

export type RankingQuery = Partial<
  Record<'game' | 'opponent' | 'level' | 'period' | 'date' | 'sort' | 'player', string> & Record<'limit' | 'offset', number>
>;

export type HistoryQuery = Partial<
  Record<'game' | 'opponent' | 'against' | 'result' | 'cursor', string> & Record<'limit', number>
>;

export type LibraryQuery = Partial<
  Record<'game' | 'player' | 'event' | 'date' | 'from' | 'to' | 'opening' | 'position' | 'commented', string> &
    Record<'before' | 'limit', number>
>;

export type PuzzleQuery = Partial<Record<'game' | 'theme', string> & Record<'rating' | 'limit', number>>;

/** On a bad link a request can hang for minutes, and the next poll or a player waits for it. */
const POLL_TIMEOUT_MS = 15_000;

async function fetchBody<T>(url: string, init: RequestInit | undefined, read: (response: Response) => Promise<T>): Promise<T> {
  let refusal: Refusal;
  try {
    const response = await fetch(url, init);
    if (response.ok) return await read(response);
    refusal = (await response.json()) as Refusal; // A proxy whose server is down answers in HTML.
  } catch {
    throw new Refusal(OFFLINE, 'the server did not answer');
  }
  throw new Refusal(refusal.code, refusal.message, refusal.limit);
}

const fetchJson = <T>(url: string, init?: RequestInit) =>
  fetchBody(url, init, async (response) => (response.status === 204 ? null : await response.json()) as T);

const posting = (body: object) => ({ method: 'POST', body: JSON.stringify(body) });
const withTimeout = () => ({ signal: AbortSignal.timeout(POLL_TIMEOUT_MS) });
const asPlayer = (token?: string) => (token === undefined ? {} : { headers: { Authorization: `Bearer ${token}` } });

const get = <T>(url: string) => fetchJson<T>(url);
const post = <T>(url: string, body: object) => fetchJson<T>(url, posting(body));

function queryString(query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&');
}

const playerUrl = (origin: string, nickname: string) => `${origin}/api/players/${encodeURIComponent(nickname)}`;
const tournamentUrl = (origin: string, id: string) => `${origin}/api/tournaments/${encodeURIComponent(id)}`;

export const httpApi = (origin: string) => ({
  games: () => get<Catalog>(`${origin}/api/games`),
  ranking: (query: RankingQuery) => get<Ranking>(`${origin}/api/leaderboard?${queryString(query)}`),
  player: (nickname: string) => get<Profile>(playerUrl(origin, nickname)),
  history: (nickname: string, query: HistoryQuery = {}) =>
    get<History>(`${playerUrl(origin, nickname)}/matches?${queryString(query)}`),
  historyUrl: (nickname: string, format: string, query: HistoryQuery = {}) =>
    `${playerUrl(origin, nickname)}/matches.${format}?${queryString(query)}`,
  ratings: (nickname: string, game: string) =>
    get<RatingHistory>(`${playerUrl(origin, nickname)}/ratings?${queryString({ game })}`),
  headToHead: (nickname: string, rival: string) =>
    get<HeadToHead>(`${playerUrl(origin, nickname)}/against/${encodeURIComponent(rival)}`),
  bots: () => get<OnlineBots>(`${origin}/api/bots`),
  match: (id: string) => get<MatchRecord>(`${origin}/api/matches/${encodeURIComponent(id)}`),
  recordUrl: (id: string, format: string, encoding?: string) =>
    `${origin}/api/matches/${encodeURIComponent(id)}.${format}${encoding ? `?${queryString({ encoding })}` : ''}`,
  /** Null if its version is still `since`. */
  tournament: (id: string, since?: number) =>
    fetchJson<Tournament | null>(`${tournamentUrl(origin, id)}?${queryString({ since })}`, withTimeout()),
  tournamentFileUrl: (id: string, file: string, encoding?: string) =>
    `${tournamentUrl(origin, id)}/${file}?${queryString({ encoding })}`,
  tournamentsOf: (nickname: string) => get<TournamentList>(`${playerUrl(origin, nickname)}/tournaments`),
  readRecords: (file: Blob, offset: number, encoding?: string) =>
    fetchJson<RecordFile>(`${origin}/api/records?${queryString({ offset, encoding })}`, { method: 'POST', body: file }),
  review: (request: ReviewRequest) => post<ReviewPart>(`${origin}/api/review`, request),
  solve: (problem: Problem) => post<Solution>(`${origin}/api/solve`, problem),
  writeRecord: (record: GameRecord, format: string, encoding?: string) =>
    fetchBody(`${origin}/api/records.${format}?${queryString({ encoding })}`, posting(record), (file) => file.blob()),
  shareStudy: (record: GameRecord) => post<{ id: string }>(`${origin}/api/studies`, record),
  study: (id: string) => get<GameRecord>(`${origin}/api/studies/${encodeURIComponent(id)}`),
  library: (query: LibraryQuery) => get<LibraryPage>(`${origin}/api/library?${queryString(query)}`),
  libraryGame: (id: number | string) => get<GameRecord>(`${origin}/api/library/${encodeURIComponent(id)}`),
  explore: (game: string, position: string, source?: 'library' | 'server') =>
    fetchJson<Exploration>(`${origin}/api/explorer?${queryString({ game, position, source })}`, withTimeout()),
  puzzles: (query: PuzzleQuery, token?: string) =>
    fetchJson<PuzzleList>(`${origin}/api/puzzles?${queryString(query)}`, asPlayer(token)),
  dailyPuzzle: (game: string) => get<Puzzle>(`${origin}/api/puzzles/daily?${queryString({ game })}`),
  puzzle: (id: string) => get<Puzzle>(`${origin}/api/puzzles/${encodeURIComponent(id)}`),
  attemptPuzzle: (id: string, attempt: PuzzleAttempt, token?: string) =>
    fetchJson<PuzzleJudgement>(`${origin}/api/puzzles/${encodeURIComponent(id)}/attempts`, {
      ...posting(attempt),
      ...asPlayer(token),
      ...withTimeout(),
    }),
});
