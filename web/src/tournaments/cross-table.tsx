// Each player's games, round by round.
import type { ComponentChild } from 'preact';

import { otherSide } from '../games';
import { sideName } from '../games/describe';
import { matchPath } from '../state/router';
import { text } from '../text';
import { classes, Link } from '../ui/controls';
import { boardsOf, byesOf, type TournamentContext } from './describe';
import { PlayerCell } from './standings';
import { words } from './words';

/** By player id. `rowOf` gives a player's row, from 1. */
function cellsOf({ game, tournament }: TournamentContext, round: number, rowOf: Map<unknown, number>) {
  const w = words();
  const cells = new Map<unknown, ComponentChild>(byesOf(tournament, round).map(({ player_id }) => [player_id, w.bye]));
  for (const { match, player_ids, result, source } of boardsOf(tournament, round)) {
    const marks = [result?.kind === 'forfeit' && w.forfeitMark, source === 'organiser' && '*'].filter(Boolean).join('');
    for (const side of game.info.sides) {
      const content = (
        <>
          <b class={classes(result?.winner === side && 'won')}>
            {result ? result.points[side] : '…'}
            {marks && <sup>{marks}</sup>}
          </b>{' '}
          <small>{`${sideName(game, side)} · ${rowOf.get(player_ids[otherSide(game, side)]) ?? ''}`}</small>
        </>
      );
      cells.set(player_ids[side], match === null ? content : <Link to={matchPath(match)}>{content}</Link>);
    }
  }
  return cells;
}

export function CrossTable(context: TournamentContext) {
  const w = words();
  const { tournament, me } = context;
  const rowOf = new Map(tournament.standings.map(({ player_id }, index) => [player_id, index + 1]));
  const rounds = tournament.rounds.map((_, index) => cellsOf(context, index + 1, rowOf));
  return (
    <div>
      <div class="card cross-table" role="region" aria-label={w.views.cross} tabIndex={0}>
        <table class="standings">
          <thead>
            <tr>
              <th scope="col">#</th>
              <th scope="col">{text().ranking.brief.player}</th>
              {rounds.map((_, index) => (
                <th key={index} scope="col">
                  <abbr title={w.round(index + 1)}>{index + 1}R</abbr>
                </th>
              ))}
              <th scope="col">{w.brief.points}</th>
            </tr>
          </thead>
          <tbody>
            {tournament.standings.map((player, row) => (
              <tr key={player.player_id} class={classes(player.player_id === me && 'mine')}>
                <td>{row + 1}</td>
                <PlayerCell player={player} />
                {rounds.map((cells, index) => (
                  <td key={index}>{cells.get(player.player_id) ?? '–'}</td>
                ))}
                <td class="ordered">{player.points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">{w.aboutCross}</p>
    </div>
  );
}
