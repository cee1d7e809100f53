// The registry of the games that this page can draw.
import './board.css';

import type { GameInfo, MatchSummary } from '../client';
import { choices, choose } from '../state/choices';
import { catalog } from '../state/resources';
import { alkkagi } from './alkkagi';
import type { Game } from './game';
import { janggi } from './janggi';
import { omok } from './omok';
import { reverseChess } from './reverse-chess';

export const GAMES: readonly [Game, ...Game[]] = [janggi, omok, alkkagi, reverseChess];

/** A game's drawing and words, with what the server says of it. */
export type Playable = Game & { info: GameInfo };

export function findGame(name: string): Playable | undefined {
  const game = GAMES.find((known) => known.name === name);
  const info = catalog.games.find((known) => known.name === name);
  return game && info && { ...game, info };
}

/** The games that both this page and the server know. */
export const playableGames = () => GAMES.flatMap(({ name }) => findGame(name) ?? []);

// Read once, so that a match in another tab does not change this one's game.
let lastGame = choices.value.game;

export function rememberGame(name: string): void {
  lastGame = name;
  if (choices.value.game !== name) choose({ game: name });
}

export const gamePath = (path: string, { name }: Game) => `${path}?game=${encodeURIComponent(name)}`;

/** The game that `?game=` names, or else the one last on screen, or else the first. */
export function gameAt(url: URL): Playable {
  const game = findGame(url.searchParams.get('game') ?? '') ?? findGame(lastGame) ?? playableGames()[0];
  if (!game) throw new Error('the server has no game that this page can draw');
  return game;
}

export const otherSide = ({ info: { sides } }: Playable, side: string) => (side === sides[0] ? sides[1] : sides[0]);

export const isDrawable = ({ info }: Playable, rules: string) => info.drawable_rules?.includes(rules) ?? info.drawable;

/** The seat that a waiting match offers. */
export const freeSide = ({ info: { sides } }: Playable, { players }: MatchSummary) =>
  sides.find((side) => !players[side]) ?? sides[0];
