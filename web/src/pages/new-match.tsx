// The form for a new match. Every field has a default, so its one button is enough.
import type { Playable } from '../games';
import { rulesName, sideName } from '../games/describe';
import { createMatch } from '../match/create';
import { choices, choose, OPPONENTS } from '../state/choices';
import { oneOf } from '../state/storage';
import { levelName, lookUp, text } from '../text';
import { Choice } from '../ui/controls';
import { useStore, useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { chosenClock, ClockChoice, hasNoTime } from './clock-choice';

function SideChoice({ game, sides, side }: { game: Playable; sides: string[]; side: string }) {
  const t = text().home;
  const show = (option: string) => (
    <>
      {option === 'random' ? <Icon name="dice" /> : <game.SideMark side={option} />}
      {option === 'random' ? t.random : sideName(game, option)}
    </>
  );
  return (
    <Choice label={t.side} options={sides} value={side} show={show} onChange={(chosen) => choose({ side: chosen })} />
  );
}

export function NewMatch({ game }: { game: Playable }) {
  const t = text().home;
  const { info } = game;
  const wanted = useStore(choices);
  const { opponent } = wanted;
  const sides = [info.sides[0], 'random', info.sides[1]];
  const side = oneOf(wanted.side, sides, 'random');
  const level = oneOf(wanted.level, info.ladder, info.default_level);
  const rules = oneOf(wanted.rules, info.rules, info.default_rules);
  const [busy, run] = useTask();

  function start(event: Event) {
    event.preventDefault();
    const wishes = { ai: { level, side }, friend: { side, clock: chosenClock() }, self: {} }[opponent];
    if (opponent === 'friend' && hasNoTime(chosenClock())) return;
    run(() => createMatch(game, { opponent, rules, ...wishes }));
  }

  return (
    <form class="card new-match" onSubmit={start}>
      <Choice
        class="modes"
        label={t.way}
        options={OPPONENTS}
        value={opponent}
        show={(mode) => (
          <>
            <Icon name={mode} />
            {t.modes[mode]}
          </>
        )}
        onChange={(mode) => choose({ opponent: mode })}
      />
      {opponent === 'ai' && (
        <Choice
          class="levels"
          label={t.level}
          options={info.ladder}
          value={level}
          show={levelName}
          onChange={(to) => choose({ level: to })}
        />
      )}
      {opponent === 'friend' && <ClockChoice />}
      {opponent !== 'self' && <SideChoice game={game} sides={sides} side={side} />}
      <div>
        <Choice
          label={t.rules}
          options={info.rules}
          value={rules}
          show={(name) => rulesName(game, name)}
          onChange={(to) => choose({ rules: to })}
        />
        <p class="note">{lookUp(game.words().rules, rules)?.about}</p>
      </div>
      <button class="button primary large go" aria-busy={busy}>
        {t.start[opponent]}
      </button>
      <p class="note about">{t.about[opponent]}</p>
    </form>
  );
}
