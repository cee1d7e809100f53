// A tournament's parts, picked out and put in words.
import { type BoardResult, type Bye, DELETED, type Tournament, type TournamentBoard, type TournamentSummary } from '../client';
import type { Playable } from '../games';
import { rulesName } from '../games/describe';
import { bidiIsolate, clockParts, lookUp, text } from '../text';
import { words } from './words';

/** What most parts of a tournament's page are given. */
export interface TournamentContext {
  game: Playable;
  tournament: Tournament;
  /** The player's id, if they have a nickname. */
  me: number | undefined;
  /** Whether to offer the organiser's controls. */
  organises: boolean;
  /** Shows a change that the player has just made. */
  refresh: () => Promise<void>;
}

export type NumberedBoard = TournamentBoard & { round: number; board: number };

const entriesOf = ({ rounds }: Tournament, round: number) => rounds[round - 1] ?? [];

/** Rounds and boards count from 1. */
export const boardsOf = (tournament: Tournament, round: number): NumberedBoard[] =>
  entriesOf(tournament, round).flatMap((entry, index) => ('bye' in entry ? [] : { ...entry, round, board: index + 1 }));

export const byesOf = (tournament: Tournament, round: number): Bye[] =>
  entriesOf(tournament, round).filter((entry) => 'bye' in entry);

export const openBoards = (tournament: Tournament) =>
  boardsOf(tournament, tournament.rounds.length).filter(({ result }) => result === null);

export const sitsAt = ({ player_ids }: TournamentBoard, player: number | undefined) =>
  Object.values(player_ids).some((id) => id === player);

export const shownName = (nickname: string | null | undefined) =>
  nickname === DELETED ? text().reservedNames.anonymous : (nickname ?? '');

export const tournamentTerms = (game: Playable, { format, rules, clock }: Omit<TournamentSummary, 'players'>) =>
  [game.words().name, lookUp(words().formats, format) ?? format, rulesName(game, rules), ...clockParts(clock)].join(' · ');

export const roundName = ({ planned_rounds }: Tournament, round: number) =>
  planned_rounds === null ? words().round(round) : words().roundOf(round, planned_rounds);

/** "Moonlight wins · On points". */
export function resultWords(game: Playable, { players }: TournamentBoard, result: Omit<BoardResult, 'points'>): string {
  const w = words();
  const { winner, kind } = result;
  if (winner === null) return kind === 'draw' ? w.kinds.draw : w.neitherCame;
  const how = kind === 'complete' && !game.info.point_wins ? undefined : lookUp(w.kinds, kind);
  return [w.wins(bidiIsolate(shownName(players[winner]))), how].filter(Boolean).join(' · ');
}
