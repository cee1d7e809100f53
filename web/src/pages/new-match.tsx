// The form for a new match. Every field has a default, so its one button is enough.
import { useState } from 'preact/hooks';

import type { Playable } from '../games';
import { chosenClock, ClockChoice, hasNoTime } from '../matchmaking/clock-choice';
import { createMatch } from '../matchmaking/create';
import {
  CasualChoice,
  chosenRules,
  chosenSide,
  HandicapChoice,
  HandicapNote,
  RulesChoice,
  SideChoice,
} from '../matchmaking/fields';
import { choices, choose, OPPONENTS } from '../state/choices';
import { oneOf } from '../state/storage';
import { levelName, text } from '../text';
import { Choice } from '../ui/controls';
import { useStore, useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';

export function NewMatch({ game }: { game: Playable }) {
  const t = text().home;
  const { info } = game;
  const wanted = useStore(choices);
  const { opponent } = wanted;
  const level = oneOf(wanted.level, info.ladder, info.default_level);
  const [handicap, setHandicap] = useState<string>();
  const [casual, setCasual] = useState(false);
  const [busy, run] = useTask();

  function start(event: Event) {
    event.preventDefault();
    const seat = { side: chosenSide(game), public: wanted.public };
    const friend = { ...seat, clock: chosenClock(), casual: casual && handicap === undefined };
    const options = { ai: { ...seat, level }, friend, self: {} }[opponent];
    if (opponent === 'friend' && hasNoTime(chosenClock())) return;
    run(() => createMatch(game, { opponent, rules: chosenRules(game), handicap, ...options }));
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
      {opponent !== 'self' && <SideChoice game={game} />}
      <RulesChoice game={game} />
      <div class="options">
        {opponent !== 'self' && (
          <Choice
            label={t.audience}
            options={[false, true]}
            value={wanted.public}
            show={(listed) => t.audiences[listed ? 'public' : 'private']}
            onChange={(listed) => choose({ public: listed })}
          />
        )}
        <HandicapChoice game={game} value={handicap} onChange={setHandicap} />
        {opponent !== 'self' && wanted.public && <p class="note">{t.listed[opponent]}</p>}
        <HandicapNote game={game} value={handicap} />
      </div>
      {opponent === 'friend' && handicap === undefined && <CasualChoice value={casual} onChange={setCasual} />}
      <button class="button primary large start" aria-busy={busy}>
        {t.start[opponent]}
      </button>
      <p class="note about">{t.about[opponent]}</p>
    </form>
  );
}
