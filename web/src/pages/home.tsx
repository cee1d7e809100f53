// The first page: start a match, or go back to one.
import { Nickname } from '../account/nickname';
import { RecoveryReminder } from '../account/recovery-offer';
import type { Playable } from '../games';
import { recordWords } from '../records/words';
import { BASE } from '../state/site';
import { text } from '../text';
import { Link } from '../ui/controls';
import { useTitle } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { NewMatch } from './new-match';
import { Unfinished } from './unfinished';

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
          <li>
            <Link to="/tournaments">
              <Icon name="trophy" />
              <p>
                <strong>{t.home.tournaments}</strong>
                <small>{t.home.aboutTournaments}</small>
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
          <a href={`${BASE}/licenses.txt`}>{t.licenses}</a>
        </footer>
      </div>
    </div>
  );
}
