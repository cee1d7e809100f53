// The choice of an AI opponent: a row of a game's few levels, or one control that steps through its grades.
import { useEffect } from 'preact/hooks';

import type { Playable } from '../games';
import { chooseIn } from '../state/choices';
import { connection } from '../state/session';
import { levelName, text } from '../text';
import { Choice, IconButton } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { chosenLevel, gradeFrom, gradesOf, loadOwnGrades, ownGrades } from './grades';

/** A game's grades and then its other levels, for a `<select>`. */
export function LevelOptions({ game, own }: { game: Playable; own?: string }) {
  const t = text().home;
  const option = (level: string) => (
    <option key={level} value={level}>
      {level === own ? t.ownGrade(levelName(level)) : levelName(level)}
    </option>
  );
  return (
    <>
      <optgroup label={t.levelGroups.grades}>{gradesOf(game).map(option)}</optgroup>
      <optgroup label={t.levelGroups.ladder}>{game.info.ladder.map(option)}</optgroup>
    </>
  );
}

function GradeChoice({ game, onChange }: { game: Playable; onChange: (level: string) => void }) {
  const t = text().home;
  const nickname = useStore(connection.welcome)?.nickname;
  useEffect(() => void loadOwnGrades(nickname), [nickname]);
  const own = useStore(ownGrades)[game.name];
  const level = chosenLevel(game);
  const [lower, higher] = [gradeFrom(game, level, -1), gradeFrom(game, level, 1)];
  return (
    <div class="grade-choice">
      <label class="field">
        <span>{t.level}</span>
        <select value={level} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          <LevelOptions game={game} own={own} />
        </select>
      </label>
      <IconButton icon="minus" label={t.weaker} inactive={!lower} onClick={() => onChange(lower ?? level)} />
      <IconButton icon="plus" label={t.stronger} inactive={!higher} onClick={() => onChange(higher ?? level)} />
    </div>
  );
}

export function LevelChoice({ game }: { game: Playable }) {
  const onChange = (level: string) => chooseIn(game.name, { level });
  if (gradesOf(game).length > 0) return <GradeChoice game={game} onChange={onChange} />;
  return (
    <Choice
      class="levels"
      label={text().home.level}
      options={game.info.ladder}
      value={chosenLevel(game)}
      show={levelName}
      onChange={onChange}
    />
  );
}
