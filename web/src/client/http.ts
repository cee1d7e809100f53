// The read-only HTTP routes. Each rejects with a Refusal.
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
import type { RecordFile } from './records';
import type { Problem, ReviewPart, ReviewRequest, Solution } from './study';

export type RankingQuery = Partial<
  Record<'game' | 'opponent' | 'level' | 'period' | 'date' | 'sort' | 'player', string> & Record<'limit' | 'offset', number>
>;

export type HistoryQuery = Partial<
  Record<'game' | 'opponent' | 'against' | 'result' | 'cursor', string> & Record<'limit', number>
>;

/** On a bad link a request can hang for minutes, and the next poll waits for it. */
const POLL_TIMEOUT_MS = 15_000;

async function fetchJson<T>(url: string, init?: RequestInit): Promise<T> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(url, init);
    body = response.status === 204 ? null : await response.json(); // A proxy whose server is down answers in HTML.
  } catch {
    throw new Refusal(OFFLINE, 'the server did not answer');
  }
  if (response.ok) return body as T;
  const { code, message, limit } = body as Refusal;
  throw new Refusal(code, message, limit);
}

const get = <T>(url: string) => fetchJson<T>(url);
const post = <T>(url: string, body: object) => fetchJson<T>(url, { method: 'POST', body: JSON.stringify(body) });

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
    fetchJson<Tournament | null>(`${tournamentUrl(origin, id)}?${queryString({ since })}`, {
      signal: AbortSignal.timeout(POLL_TIMEOUT_MS),
    }),
  tournamentFileUrl: (id: string, file: string, encoding?: string) =>
    `${tournamentUrl(origin, id)}/${file}?${queryString({ encoding })}`,
  tournamentsOf: (nickname: string) => get<TournamentList>(`${playerUrl(origin, nickname)}/tournaments`),
  readRecords: (file: Blob, offset: number, encoding?: string) =>
    fetchJson<RecordFile>(`${origin}/api/records?${queryString({ offset, encoding })}`, { method: 'POST', body: file }),
  review: (request: ReviewRequest) => post<ReviewPart>(`${origin}/api/review`, request),
  solve: (problem: Problem) => post<Solution>(`${origin}/api/solve`, problem),
});
