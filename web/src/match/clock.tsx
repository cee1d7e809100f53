// A side's clock, and the count of the player's own last seconds.
import { useEffect, useLayoutEffect } from 'preact/hooks';

import { clockAfter, type LiveMatch, type TimeControl } from '../client';
import { lagMeter } from '../state/lag';
import { text, timeText } from '../text';
import { classes } from '../ui/controls';
import { play } from '../ui/sound';
import { useChargedTime } from './use-charged-time';

const URGENT_SECONDS = 10;
const LAST_SECONDS = 3;

interface ReadingOptions {
  match: LiveMatch;
  control: TimeControl;
  side: string;
  mine: boolean;
  /** The board already shows this side's move. */
  moved: boolean;
}

function useReading({ match, control, side, mine, moved }: ReadingOptions) {
  const { clocks } = match.state;
  const elapsed = useChargedTime(match, side, mine, moved);
  const { main_ms, period_ms, periods } = (clocks && clockAfter(clocks, side, control, elapsed)) ?? {
    main_ms: control.main * 1000,
    period_ms: control.byoyomi * 1000,
    periods: control.periods,
  };
  const inByoyomi = main_ms === 0 && periods > 0;
  const left = inByoyomi ? period_ms : main_ms;
  // Main time that byo-yomi follows is no emergency.
  const urgent = left <= URGENT_SECONDS * 1000 && (inByoyomi || periods === 0);
  return { left, periods, inByoyomi, urgent, running: clocks?.running === side };
}

export function Clock({ label, ...options }: ReadingOptions & { label: string }) {
  const t = text().time;
  const { control, mine } = options;
  const { left, periods, inByoyomi, urgent, running } = useReading(options);
  const live = control.days === undefined;
  useEffect(() => {
    if (mine && running) lagMeter.refresh();
  }, [mine, running]);
  return (
    <div
      class={classes('clock', running && 'running', urgent && (running || left === 0) && 'urgent')}
      role="timer"
      aria-label={label}
    >
      <b>{timeText(left)}</b>
      {live && periods > 0 && <small>{inByoyomi ? t.periodsLeft(periods) : t.byoyomi(control.byoyomi, periods)}</small>}
      {mine && running && ((live && inByoyomi) || urgent) && (
        <span class="sr-only" role="alert">
          {urgent ? text().match.secondsLeft(URGENT_SECONDS) : t.periodsLeft(periods)}
        </span>
      )}
    </div>
  );
}

/** Over the board, where the eyes are, and with a tick each second. It is for the player whose turn it is. */
export function Countdown(options: Pick<ReadingOptions, 'match' | 'control' | 'side'>) {
  const { left, urgent, running } = useReading({ ...options, mine: true, moved: false });
  const seconds = running && urgent ? Math.ceil(left / 1000) : 0;
  useLayoutEffect(() => {
    if (seconds > 0) play(seconds <= LAST_SECONDS ? 'lastTick' : 'tick');
  }, [seconds]);
  return seconds > 0 ? <div class="countdown" aria-hidden="true" data-seconds={seconds} /> : null;
}
