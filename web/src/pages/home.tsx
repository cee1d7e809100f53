// The first page: start a match, or go back to one.
import { useState } from 'preact/hooks';

import { Nickname } from '../account/nickname';
import { RecoveryReminder } from '../account/recovery-offer';
import type { MatchRecord } from '../client';
import { findGame, otherSide, type Playable } from '../games';
import { playerName, terms } from '../games/describe';
import { recordWords } from '../records/words';
import { matchPath } from '../state/router';
import { api, connection, unfinishedMatches } from '../state/session';
import { text } from '../text';
import { Link } from '../ui/controls';
import { useLoad, useStore, useTitle } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { NewMatch } from './new-match';

function UnfinishedMatch({ match, me }: { match: MatchRecord; me: string | null | undefined }) {
  const t = text();
  const game = findGame(match.game);
  if (!game) return null;
  const side = game.info.sides.find((seat) => match.players[seat] === me) ?? game.info.sides[0];
  const rival = otherSide(game, side);
  const title = match.players[rival] ? t.player.versus(playerName(match, rival)) : t.match.waiting;
  return (
    <li>
      <Link to={matchPath(match.match)}>
        <game.SideMark side={side} />
        <p>
          <strong>{match.opponent === 'self' ? t.home.modes.self : title}</strong>
          <small>
            {game.words().name} · {t.home.movesMade(match.moves.length)} · {terms(game, match)}
          </small>
        </p>
        <span class="more">{t.home.resume}</span>
      </Link>
    </li>
  );
}

/** Only the newest is shown at first, so that the form stays in view. */
function Unfinished() {
  const t = text().home;
  const welcome = useStore(connection.welcome);
  const { value: matches = [] } = useLoad(
    async () => (welcome?.token ? Promise.all((await unfinishedMatches()).map(api.match)) : []),
    [welcome],
  );
  const [all, showAll] = useState(false);
  if (matches.length === 0) return null;
  const newestFirst = [...matches].sort((a, b) => b.created_at.localeCompare(a.created_at));
  return (
    <section class="unfinished">
      <header>
        <h2>{t.unfinished}</h2>
        {matches.length > 1 && (
          <button type="button" class="more" aria-expanded={all} onClick={() => showAll(!all)}>
            {all ? text().close : t.showAll(matches.length)}
          </button>
        )}
      </header>
      <ul class="card rows">
        {newestFirst.slice(0, all ? undefined : 1).map((match) => (
          <UnfinishedMatch key={match.match} match={match} me={welcome?.nickname} />
        ))}
      </ul>
    </section>
  );
}

export function Home({ game }: { game: Playable }) {
  const t = text();
  const { name, tagline } = game.words();
  useTitle(name);
  return (
    <div class="home">
      <div class="cover">
        <game.Cover />
      </div>
      <div class="home-panel">
        <div class="welcome">
          <div>
            <h1>{name}</h1>
            <p>{tagline}</p>
          </div>
          <div class="emblem">
            {game.info.sides.map((side) => (
              <game.SideMark key={side} side={side} />
            ))}
          </div>
        </div>
        <Unfinished />
        <NewMatch game={game} />
        <ul class="card rows find">
          <li>
            <Link to="/lobby">
              <Icon name="search" />
              <p>
                <strong>{t.home.findOpponent}</strong>
                <small>{t.home.inLobby}</small>
              </p>
              <Icon name="next" />
            </Link>
          </li>
        </ul>
        <Nickname />
        <RecoveryReminder />
        <footer>
          <Link to="/guide">
            <Icon name="book" />
            {t.home.newHere}
          </Link>
          <Link to="/records">
            <Icon name="upload" />
            {recordWords().title}
          </Link>
          <a href="/licenses.txt">{t.licenses}</a>
        </footer>
      </div>
    </div>
  );
}
