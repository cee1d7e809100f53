// A tournament's table.
import { DELETED, type TournamentStanding } from '../client';
import { playerPath } from '../state/router';
import { lookUp, text } from '../text';
import { classes, Link } from '../ui/controls';
import { shownName, type TournamentContext } from './describe';
import { RemovePlayer } from './organiser';
import { words } from './words';

const SCORES = ['points', 'buchholz', 'sonneborn_berger'] as const;

export function PlayerCell({ player: { nickname, left } }: { player: TournamentStanding }) {
  const name = <bdi>{shownName(nickname)}</bdi>;
  return (
    <th scope="row">
      {nickname === DELETED ? name : <Link to={playerPath(nickname)}>{name}</Link>}
      {left !== null && <small>{lookUp(words().left, left)}</small>}
    </th>
  );
}

/** `rows` narrows it to some of the standings. */
export function Standings({ rows, ...context }: TournamentContext & { rows?: readonly TournamentStanding[] }) {
  const w = words();
  const { brief } = text().ranking;
  const { tournament, me, organises } = context;
  if (tournament.standings.length === 0) return <p class="card placeholder">{w.nobodyYet}</p>;
  const begun = tournament.rounds.length > 0;
  const scores = begun ? SCORES : [];
  const removes = organises && tournament.status !== 'over';
  return (
    <table class="card standings" aria-label={w.views.table}>
      <thead>
        <tr>
          <th scope="col">{brief.rank}</th>
          <th scope="col">{brief.player}</th>
          {scores.map((score) => (
            <th key={score} scope="col">
              <abbr title={w.columns[score]}>{w.brief[score]}</abbr>
            </th>
          ))}
          {removes && (
            <th scope="col">
              <span class="sr-only">{w.remove}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {(rows ?? tournament.standings).map((player) => (
          <tr key={player.player_id} class={classes(player.player_id === me && 'mine')}>
            <td>
              <span class="rank" data-rank={tournament.status === 'over' && begun ? player.rank : undefined}>
                {begun ? player.rank : tournament.standings.indexOf(player) + 1}
              </span>
            </td>
            <PlayerCell player={player} />
            {scores.map((score) => (
              <td key={score} class={classes(score === 'points' && 'ordered')}>
                {player[score]}
              </td>
            ))}
            {removes && <td class="act">{player.left === null && <RemovePlayer {...context} player={player} />}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
