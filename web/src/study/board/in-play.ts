// The analysis board gives no help in a match that the player is in the middle of.
import { isUnderWay, ownMatches } from '../../matchmaking/own-matches';
import { useStore } from '../../ui/hooks';

/** Without the move counters. */
const boardOf = (position = '') => position.split(' ', 2).join();

/** Whether a line passes through such a match's position. Nearly every line does if it has no move yet, so then only its end counts. */
export function useInPlay(positions: readonly string[]): boolean {
  const boards = positions.map((position) => boardOf(position));
  return useStore(ownMatches).some(
    (match) =>
      match.opponent !== 'self' &&
      isUnderWay(match) &&
      boards.slice(match.moves.length > 0 ? 0 : -1).includes(boardOf(match.state.position)),
  );
}
