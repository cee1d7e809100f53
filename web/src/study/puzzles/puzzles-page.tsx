// Chooses puzzles near the player's rating. The one in view is in the address, so it can be sent to a friend.
import { useRef } from 'preact/hooks';

import type { Puzzle } from '../../client';
import { findGame, type Playable } from '../../games';
import { useCurrentGame } from '../../games/game-choice';
import { navigate, pathWith } from '../../state/router';
import { api } from '../../state/session';
import { oneOf, persistedStore, textOr } from '../../state/storage';
import { lookUp } from '../../text';
import { Placeholder, Select } from '../../ui/controls';
import { useLoad, useStore, useTask, useTitle } from '../../ui/hooks';
import { showToast } from '../../ui/toast';
import { words } from '../words';
import { PuzzleBoard } from './puzzle-board';
import { asSolver } from './use-attempt';

const DAILY = 'daily';
const NEWCOMER = 1500;
/** Added to the player's rating. */
const DIFFICULTIES = { easiest: -600, easier: -300, normal: 0, harder: 300 };
const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as (keyof typeof DIFFICULTIES)[];

const wishes = persistedStore('puzzles', (stored) => ({
  theme: textOr(stored.theme, ''),
  difficulty: oneOf(stored.difficulty, DIFFICULTY_NAMES, 'normal'),
}));

const themeIn = ({ puzzleThemes = [] }: Playable) => oneOf(wishes.value.theme, puzzleThemes, '');

/** One of the nearest that the player has not tried. Undefined if there is none. */
async function choose(game: Playable, except?: string): Promise<Puzzle | undefined> {
  const query = { game: game.name, theme: themeIn(game) || undefined };
  const offset = DIFFICULTIES[wishes.value.difficulty];
  let list = await asSolver((token) => api.puzzles(query, token));
  const rating = Math.max((list.solver?.rating ?? NEWCOMER) + offset, 0);
  if (offset !== 0) list = await asSolver((token) => api.puzzles({ ...query, rating }, token));
  const others = list.puzzles.filter(({ id }) => id !== except);
  return others[Math.floor(Math.random() * others.length)];
}

function Wishes({ game }: { game: Playable }) {
  const t = words().puzzles;
  const now = useStore(wishes);
  const themes = Object.fromEntries(game.puzzleThemes?.map((theme) => [theme, lookUp(t.themes, theme) ?? theme]) ?? []);
  return (
    <div class="wishes">
      <Select label={t.theme} options={{ '': t.anyTheme, ...themes }} value={themeIn(game)} onChange={(theme) => wishes.set({ ...now, theme })} />
      <Select
        label={t.difficulty}
        options={t.difficulties}
        value={now.difficulty}
        onChange={(name) => wishes.set({ ...now, difficulty: oneOf(name, DIFFICULTY_NAMES, 'normal') })}
      />
    </div>
  );
}

export function PuzzlesPage({ game, query }: { game: Playable; query: URLSearchParams }) {
  const t = words().puzzles;
  const id = query.get('id');
  const [, run] = useTask();
  const latest = useRef<Puzzle>();
  function show(puzzle: Puzzle, replace = false) {
    latest.current = puzzle;
    navigate(pathWith('/puzzles', { game: puzzle.game, id: puzzle.id }), { replace });
  }
  async function load(): Promise<Puzzle | null> {
    if (latest.current?.id === id) return latest.current;
    if (id !== null) return id === DAILY ? api.dailyPuzzle(game.name) : api.puzzle(id);
    const chosen = await choose(game);
    if (chosen && location.pathname.endsWith('/puzzles')) show(chosen, true);
    return chosen ?? null;
  }
  const { value: puzzle, error, retry } = useLoad(load, [id]);
  const title = id === DAILY ? t.daily : t.title;
  useTitle(title);
  useCurrentGame(game);

  if (puzzle === undefined) return <Placeholder error={error} retry={retry} />;
  if (puzzle === null) {
    return (
      <div class="page">
        <Placeholder error={t.allTried} retry={retry} />
        <Wishes game={game} />
      </div>
    );
  }
  const next = async () => {
    const chosen = await choose(game, puzzle.id);
    if (chosen) show(chosen);
    else showToast(t.allTried);
  };
  return (
    <PuzzleBoard key={puzzle.id} game={findGame(puzzle.game) ?? game} puzzle={puzzle} title={title} onNext={() => run(next)}>
      <Wishes game={game} />
    </PuzzleBoard>
  );
}
