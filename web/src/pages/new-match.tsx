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
import { chosenLevel } from '../matchmaking/grades';
import { LevelChoice } from '../matchmaking/level-choice';
import { choices, choose, OPPONENTS } from '../state/choices';
import { connection } from '../state/session';
import { text } from '../text';
import { Choice } from '../ui/controls';
import { useStore, useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';

export function NewMatch({ game }: { game: Playable }) {
  const t = text().home;
  const offline = useStore(connection.status) === 'offline';
  const wanted = useStore(choices);
  const { opponent } = wanted;
  const local = offline && opponent !== 'friend';
  const listable = opponent !== 'self' && !local;
  const [handicap, setHandicap] = useState<string>();
  const [casual, setCasual] = useState(false);
  const [busy, run] = useTask();

  function start(event: Event) {
    event.preventDefault();
    const seat = { side: chosenSide(game, handicap), public: wanted.public };
    const friend = { ...seat, clock: chosenClock(), casual: casual && handicap === undefined };
    const options = { ai: { ...seat, level: chosenLevel(game) }, friend, self: {} }[opponent];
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
      {offline && <p class="caution">{t.offline[opponent === 'friend' ? 'friend' : 'local']}</p>}
      {opponent === 'ai' && <LevelChoice game={game} />}
      {opponent === 'friend' && <ClockChoice />}
      {opponent !== 'self' && <SideChoice game={game} handicap={handicap} />}
      <RulesChoice game={game} />
      <div class="options">
        {listable && (
          <Choice
            label={t.audience}
            options={[false, true]}
            value={wanted.public}
            show={(listed) => t.audiences[listed ? 'public' : 'private']}
            onChange={(listed) => choose({ public: listed })}
          />
        )}
        <HandicapChoice game={game} value={handicap} onChange={setHandicap} />
        {listable && wanted.public && <p class="note">{t.listed[opponent]}</p>}
        <HandicapNote game={game} value={handicap} />
      </div>
      {opponent === 'friend' && handicap === undefined && <CasualChoice value={casual} onChange={setCasual} />}
      <button class="button primary large start" aria-busy={busy}>
        {local ? t.start.offline : t.start[opponent]}
      </button>
      {!local && <p class="note about">{t.about[opponent]}</p>}
    </form>
  );
}
