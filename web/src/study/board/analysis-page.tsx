// Finds what the address names, and opens it on the analysis board.
import { useMemo } from 'preact/hooks';

import { type GameRecord, Refusal } from '../../client';
import { findGame, gameAt } from '../../games';
import { opened, restore } from '../../records/opened';
import { navigate, pathWith } from '../../state/router';
import { api, nickname } from '../../state/session';
import { text } from '../../text';
import { Placeholder } from '../../ui/controls';
import { useLoad } from '../../ui/hooks';
import { Solver } from '../solver';
import { validateLine } from '../validate';
import { words } from '../words';
import { AnalysisBoard } from './analysis-board';
import { draftAt, keepDraft } from './drafts';
import type { Subject } from './use-study';

type Loaded = Pick<Subject, 'record' | 'match' | 'mine' | 'reviewed'>;

const NOT_KEPT = 'not-kept';

async function loadMatch(id: string): Promise<Loaded> {
  const { game, rules, position, moves, players, opponent, result } = await api.match(id);
  if (!result) throw new Refusal('match-in-play', 'the match is not over');
  const mine = opponent === 'self' ? undefined : Object.keys(players).find((side) => players[side] === nickname.value);
  const ending = result.reason === 'aborted' ? {} : { winner: result.winner, reason: result.reason };
  return { record: { game, rules, position, moves, players, ...ending }, match: id, mine, reviewed: true };
}

/** FNV-1a, so that a game has the same address each time that its file is opened. */
function digestOf(record: GameRecord): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(record)) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The game of a file is kept apart from any work on it, so that it can be restored. */
const originalAddress = (digest: string) => pathWith('/analysis', { original: digest });

/** Another file may be opened later, so the game is given an address that does not depend on this one. */
async function redirectToKept(number: number): Promise<never> {
  await restore();
  const { game, rules, position, moves = [], ...rest } = opened.value?.games[number - 1] ?? {};
  if (!game || !rules || !position) throw new Refusal(NOT_KEPT, 'no such game is open');
  const record = { ...rest, game, rules, position, moves };
  keepDraft(originalAddress(digestOf(record)), record, false);
  navigate(pathWith('/analysis', { file: digestOf(record) }), { replace: true });
  return new Promise(() => undefined);
}

function loadKept(digest: string, address: string): Promise<Loaded> {
  const record = (draftAt(originalAddress(digest)) ?? draftAt(address))?.record;
  return record ? Promise.resolve({ record }) : Promise.reject(new Refusal(NOT_KEPT, 'this device does not have it'));
}

const LOADERS: Record<string, (value: string, address: string) => Promise<Loaded>> = {
  match: loadMatch,
  library: async (id) => ({ record: await api.libraryGame(id) }),
  shared: async (id) => ({ record: await api.study(id) }),
  record: (number) => redirectToKept(Number(number)),
  file: loadKept,
};

function LoadedStudy({ load, address }: { load: () => Promise<Loaded>; address: string }) {
  const { value, error, retry } = useLoad(load, []);
  if (error instanceof Refusal && error.code === NOT_KEPT) return <Placeholder error={words().notKept} />;
  if (!value) return <Placeholder error={error} retry={retry} />;
  const game = findGame(value.record.game);
  return game ? <AnalysisBoard subject={{ ...value, game, address }} /> : <Placeholder error={text().notFound} />;
}

/** The address itself holds the position and any moves. */
function GivenStudy({ url, address }: { url: URL; address: string }) {
  const query = url.searchParams;
  const game = gameAt(url);
  const start = { game: game.name, rules: query.get('rules') ?? game.info.default_rules, position: query.get('position') ?? undefined };
  const given = useMemo(() => validateLine(game, start, query.get('moves')?.match(/\S+/g) ?? []), []);
  if (game.name !== (query.get('game') ?? game.name)) return <Placeholder error={text().notFound} />;
  if (typeof given === 'string') return <Placeholder error={given} />;
  const players = Object.fromEntries(game.info.sides.map((side) => [side, query.get(side)]));
  const record = { ...given, players, event: query.get('title') ?? undefined };
  const mine = query.has('ai') ? game.info.sides.find((side) => side !== query.get('ai')) : undefined;
  const subject = { game, record, address, mine, reviewed: url.pathname === '/study' && given.moves.length > 0 };
  if (!query.has('solve')) return <AnalysisBoard subject={subject} />;
  return <Solver subject={subject} allowed={query.get('solve') === 'checks' ? 'checks' : 'any'} />;
}

export function AnalysisPage({ url }: { url: URL }) {
  const [name, load] = Object.entries(LOADERS).find(([key]) => url.searchParams.has(key)) ?? [];
  if (name !== undefined && load) {
    const value = url.searchParams.get(name) ?? '';
    const address = pathWith('/analysis', { [name]: value });
    return <LoadedStudy key={address} address={address} load={() => load(value, address)} />;
  }
  const address = pathWith(url.pathname, { game: gameAt(url).name, ...Object.fromEntries(url.searchParams), at: undefined });
  return <GivenStudy key={address} url={url} address={address} />;
}
