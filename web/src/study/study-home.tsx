// The way to each of a game's study tools, and the work that is kept on this device.
import { gamePath, type Playable } from '../games';
import { GameRow, hasCommentary } from '../records/game-row';
import { recordWords } from '../records/words';
import { text } from '../text';
import { Link } from '../ui/controls';
import { useStore, useTitle } from '../ui/hooks';
import { Icon, type IconName } from '../ui/icon';
import { drafts } from './board/drafts';
import { words } from './words';

function Tool({ icon, to, words: [title, about] }: { icon: IconName; to: string; words: readonly string[] }) {
  return (
    <li>
      <Link to={to}>
        <Icon name={icon} />
        <p>
          <strong>{title}</strong>
          <small>{about}</small>
        </p>
        <Icon name="next" />
      </Link>
    </li>
  );
}

export function StudyHome({ game }: { game: Playable }) {
  const t = words().home;
  const own = useStore(drafts).all.filter(({ edited, record }) => edited && record.game === game.name);
  useTitle(text().nav.study);
  return (
    <div class="page study-home">
      <h1 class="sr-only">{text().nav.study}</h1>
      {!game.analysis && <p class="note">{t.nothing(game.words().name)}</p>}
      <ul class="card rows find">
        {game.analysis && <Tool icon="graph" to={gamePath('/analysis', game)} words={t.analysis} />}
        {game.puzzleThemes && <Tool icon="calendar" to={`${gamePath('/puzzles', game)}&id=daily`} words={t.daily} />}
        {game.puzzleThemes && <Tool icon="target" to={gamePath('/puzzles', game)} words={t.puzzles} />}
        {game.analysis && <Tool icon="book" to={gamePath('/library', game)} words={t.library} />}
        <Tool icon="upload" to="/records" words={[recordWords().title, t.records]} />
        {game.editing && <Tool icon="edit" to={gamePath('/study', game)} words={t.editor} />}
      </ul>
      {own.length > 0 && (
        <section>
          <h2>{t.own}</h2>
          <ul class="card rows recorded">
            {own.map(({ address, record, savedAt }) => (
              <GameRow
                key={address}
                game={game}
                headers={{ date: new Date(savedAt).toLocaleDateString(document.documentElement.lang), ...record }}
                plies={record.moves.length}
                commented={hasCommentary(record)}
                to={address}
              />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
