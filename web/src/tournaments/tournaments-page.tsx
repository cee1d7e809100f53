// The player's tournaments, and the form for a new one.
import { Nickname } from '../account/nickname';
import type { TournamentSummary } from '../client';
import { findGame, type Playable } from '../games';
import { GameEmblem } from '../games/game-choice';
import { tournamentPath } from '../state/router';
import { api, connection } from '../state/session';
import { Link } from '../ui/controls';
import { useLoad, useStore, useTitle } from '../ui/hooks';
import { tournamentTerms } from './describe';
import { NewTournament } from './new-tournament';
import { words } from './words';

import './tournaments.css';

function Row({ tournament }: { tournament: TournamentSummary }) {
  const w = words();
  const game = findGame(tournament.game);
  if (!game) return null;
  return (
    <li>
      <Link to={tournamentPath(tournament.tournament)}>
        <GameEmblem game={game} />
        <p>
          <strong>
            <bdi>{tournament.name}</bdi>
          </strong>
          <small>{`${w.players(tournament.players)} · ${tournamentTerms(game, tournament)}`}</small>
        </p>
        <span class={tournament.status === 'over' ? 'note' : 'tag'}>{w.statuses[tournament.status]}</span>
      </Link>
    </li>
  );
}

export function TournamentsPage({ game }: { game: Playable }) {
  const w = words();
  useTitle(w.title);
  const nickname = useStore(connection.welcome)?.nickname;
  const { value: mine = [] } = useLoad(async () => (nickname ? (await api.tournamentsOf(nickname)).tournaments : []), [nickname]);
  return (
    <div class="page tournaments">
      <h1>{w.title}</h1>
      {mine.length > 0 && (
        <section>
          <h2>{w.mine}</h2>
          <ul class="card rows">
            {mine.map((tournament) => (
              <Row key={tournament.tournament} tournament={tournament} />
            ))}
          </ul>
        </section>
      )}
      <section>
        <h2>{w.organise}</h2>
        <NewTournament game={game} />
      </section>
      <Nickname />
    </div>
  );
}
