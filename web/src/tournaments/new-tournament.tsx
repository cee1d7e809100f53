// The form for a new tournament. Only its name has no default.
import { useState } from 'preact/hooks';

import { isDrawable, type Playable } from '../games';
import { chosenClock, ClockChoice, hasNoTime } from '../matchmaking/clock-choice';
import { CasualChoice, chosenRules, RulesChoice } from '../matchmaking/fields';
import { choices } from '../state/choices';
import { navigate, tournamentPath } from '../state/router';
import { connection, signIn } from '../state/session';
import { text } from '../text';
import { Choice } from '../ui/controls';
import { useStore, useTask } from '../ui/hooks';
import { words } from './words';

const FORMATS = ['swiss', 'round-robin'] as const;
const SCORINGS = ['standard', 'federation'] as const;
const ROUNDS = [undefined, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13];
/** Both in minutes. The longest wait is for a round that is played over the board. */
const PAUSES = [undefined, 1, 3, 5, 10, 30];
const NO_SHOW_WAITS = [1, 3, 5, 10, 15, 30, 60, 240];

interface SelectProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  show: (option: T) => string;
  onChange: (option: T) => void;
}

function Select<T>({ label, options, value, show, onChange }: SelectProps<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={options.indexOf(value)} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as T)}>
        {options.map((option, index) => (
          <option key={index} value={index}>
            {show(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NewTournament({ game }: { game: Playable }) {
  const w = words();
  const { minutes } = text().time;
  useStore(choices);
  const [name, setName] = useState('');
  const [format, setFormat] = useState<(typeof FORMATS)[number]>('swiss');
  const [scoring, setScoring] = useState<(typeof SCORINGS)[number]>('standard');
  const [rounds, setRounds] = useState<number | undefined>();
  const [pause, setPause] = useState<number | undefined>();
  const [noShow, setNoShow] = useState(5);
  const [casual, setCasual] = useState(false);
  const [busy, run] = useTask({ 'bad-request': w.badName });
  const [rules, clock] = [chosenRules(game), chosenClock()];
  const hasScorings = game.info.point_wins === true && !isDrawable(game, rules);

  async function create() {
    await signIn();
    const { tournament } = await connection.request('create-tournament', {
      name,
      game: game.name,
      format,
      rules,
      clock,
      casual,
      scoring: hasScorings ? scoring : undefined,
      rounds: format === 'swiss' ? rounds : undefined,
      pause: pause === undefined ? undefined : pause * 60,
      no_show: noShow * 60,
    });
    navigate(tournamentPath(tournament));
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!hasNoTime(clock)) run(create);
  }

  return (
    <form class="card new-match new-tournament" onSubmit={submit}>
      <label class="field">
        <span>{w.name}</span>
        <input type="text" required maxLength={60} value={name} onInput={({ currentTarget }) => setName(currentTarget.value)} />
      </label>
      <div>
        <Choice label={w.format} options={FORMATS} value={format} show={(each) => w.formats[each]} onChange={setFormat} />
        <p class="note">{w.aboutFormats[format]}</p>
      </div>
      <div class="selects">
        {format === 'swiss' && (
          <Select label={w.rounds} options={ROUNDS} value={rounds} show={(n) => String(n ?? w.byPlayers)} onChange={setRounds} />
        )}
        <Select
          label={w.nextRounds}
          options={PAUSES}
          value={pause}
          show={(n) => (n === undefined ? w.byOrganiser : w.afterPause(minutes(n)))}
          onChange={setPause}
        />
        {clock?.days === undefined && (
          <Select label={w.noShow} options={NO_SHOW_WAITS} value={noShow} show={minutes} onChange={setNoShow} />
        )}
      </div>
      <ClockChoice />
      <RulesChoice game={game} all />
      {hasScorings && (
        <div>
          <Choice label={w.scoring} options={SCORINGS} value={scoring} show={(each) => w.scorings[each]} onChange={setScoring} />
          <p class="note">{w.aboutScorings[scoring]}</p>
        </div>
      )}
      <CasualChoice value={casual} onChange={setCasual} />
      <button class="button primary large" aria-busy={busy}>
        {w.create}
      </button>
      <p class="note about">{w.aboutCreating}</p>
    </form>
  );
}
