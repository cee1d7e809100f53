// The row of games above the front page, the ranking and the guide.
import { useLayoutEffect } from 'preact/hooks';

import { currentUrl } from '../state/router';
import { text } from '../text';
import { Link } from '../ui/controls';
import { gamePath, type Playable, playableGames, rememberGame } from './index';

import './game-choice.css';

/** While this game is on screen, it is the one that the header's links lead to. */
export function useCurrentGame({ name }: Playable): void {
  useLayoutEffect(() => rememberGame(name), [name]);
}

export const GameEmblem = ({ game }: { game: Playable }) =>
  game.Emblem ? <game.Emblem /> : <game.SideMark side={game.info.sides[0]} />;

export function GameChoice({ game: current }: { game: Playable }) {
  useCurrentGame(current);
  const games = playableGames();
  if (games.length < 2) return null;
  return (
    <nav class="games" aria-label={text().nav.games}>
      {games.map((game) => (
        <Link key={game.name} to={gamePath(currentUrl.value.pathname, game)} current={game.name === current.name}>
          <GameEmblem game={game} />
          {game.words().name}
        </Link>
      ))}
    </nav>
  );
}
