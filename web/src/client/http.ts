// The read-only HTTP routes. Each rejects with a Refusal.
import { type Catalog, type MatchRecord, OFFLINE, type Profile, type Ranking, Refusal } from './protocol';

export type RankingQuery = Partial<
  Record<'game' | 'opponent' | 'level' | 'period' | 'player', string> & Record<'limit' | 'offset', number>
>;

async function get<T>(url: string): Promise<T> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(url);
    body = await response.json(); // A proxy whose server is down answers in HTML.
  } catch {
    throw new Refusal(OFFLINE, 'the server did not answer');
  }
  if (response.ok) return body as T;
  const { code, message, limit } = body as Refusal;
  throw new Refusal(code, message, limit);
}

function search(query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&');
}

export const httpApi = (origin: string) => ({
  games: () => get<Catalog>(`${origin}/api/games`),
  ranking: (query: RankingQuery) => get<Ranking>(`${origin}/api/leaderboard?${search(query)}`),
  player: (nickname: string) => get<Profile>(`${origin}/api/players/${encodeURIComponent(nickname)}`),
  match: (id: string) => get<MatchRecord>(`${origin}/api/matches/${encodeURIComponent(id)}`),
});
