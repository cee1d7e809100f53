// The choice of a clock: the usual ones, the server's default among them, one's own, or days a move.
import type { TimeControl } from '../client';
import { choices, choose, DAYS_A_MOVE } from '../state/choices';
import { catalog } from '../state/resources';
import { oneOf } from '../state/storage';
import { clockParts, text } from '../text';
import { Choice } from '../ui/controls';

const CUSTOM = 'custom';
const DAYS = 'days';
const DAY_SECONDS = 86_400;
const PRESETS: readonly (TimeControl | null)[] = [
  { main: 180, increment: 2, byoyomi: 0, periods: 0 },
  { main: 300, increment: 0, byoyomi: 30, periods: 3 },
  { main: 600, increment: 0, byoyomi: 30, periods: 3 },
  { main: 1200, increment: 0, byoyomi: 60, periods: 3 },
  null,
];
const FIELDS = [
  { name: 'main', unit: 60, most: 1440 },
  { name: 'increment', unit: 1, most: 3600 },
  { name: 'byoyomi', unit: 1, most: 3600 },
  { name: 'periods', unit: 1, most: 100 },
] as const;

export const clockKey = (clock: TimeControl | null) =>
  clock ? FIELDS.map(({ name }) => clock[name]).join('/') : 'none';

export function offeredClocks(): Map<string, TimeControl | null> {
  const usual = catalog.default_clock;
  // A default of the operator's own takes the middle place.
  const clocks = PRESETS.some((clock) => clockKey(clock) === clockKey(usual))
    ? PRESETS
    : PRESETS.map((clock, index) => (index === 2 ? usual : clock));
  return new Map(clocks.map((clock) => [clockKey(clock), clock]));
}

const chosenKey = () =>
  oneOf(choices.value.clock, [...offeredClocks().keys(), CUSTOM, DAYS], clockKey(catalog.default_clock));

export function chosenClock(): TimeControl | null {
  const { days } = choices.value;
  if (chosenKey() === DAYS) return { main: 0, increment: 0, byoyomi: days * DAY_SECONDS, periods: 1, days };
  if (chosenKey() !== CUSTOM) return offeredClocks().get(chosenKey()) ?? null;
  const clock = choices.value.customClock;
  return clock.byoyomi > 0 && clock.periods > 0 ? clock : { ...clock, byoyomi: 0, periods: 0 };
}

export const hasNoTime = (clock: TimeControl | null) => clock?.main === 0 && clock.periods === 0;

function CustomClock() {
  const t = text().home;
  const { customClock } = choices.value;
  return (
    <div class="custom-clock">
      {FIELDS.map(({ name, unit, most }) => (
        <label key={name}>
          {t.clockFields[name]}
          <input
            type="number"
            inputMode="numeric"
            min={0}
            max={most}
            defaultValue={customClock[name] / unit}
            onInput={({ currentTarget: field }) =>
              choose({ customClock: { ...customClock, [name]: (field.valueAsNumber || 0) * unit } })
            }
          />
        </label>
      ))}
      {hasNoTime(chosenClock()) && (
        <p class="error" role="alert">
          {t.emptyClock}
        </p>
      )}
    </div>
  );
}

function DaysChoice() {
  const t = text().home;
  const { days } = choices.value;
  return (
    <div class="days-choice">
      <Choice label={t.daysAMove} options={DAYS_A_MOVE} value={days} show={String} onChange={(to) => choose({ days: to })} />
      <p class="note">{t.aboutDays}</p>
    </div>
  );
}

export function ClockChoice() {
  const t = text().home;
  const clocks = offeredClocks();
  const show = (key: string) => {
    const named = { [CUSTOM]: t.custom, [DAYS]: t.correspondence }[key];
    const [main, ...rest] = named === undefined ? clockParts(clocks.get(key) ?? null) : [named];
    return (
      <>
        {main} {rest.length > 0 && <small>{rest.join(' ')}</small>}
      </>
    );
  };
  return (
    <>
      <Choice
        class="clocks"
        label={t.clock}
        options={[...clocks.keys(), CUSTOM, DAYS]}
        value={chosenKey()}
        show={show}
        onChange={(clock) => choose({ clock })}
      />
      {chosenKey() === CUSTOM && <CustomClock />}
      {chosenKey() === DAYS && <DaysChoice />}
    </>
  );
}
