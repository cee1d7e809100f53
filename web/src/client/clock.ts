// What a clock shows between two messages. Only the server ends a match on time.
import type { Clocks, SideClock, TimeControl } from './protocol';

/** `side`'s clock, `elapsed` milliseconds after `clocks` was sent. */
export function clockAfter(clocks: Clocks, side: string, control: TimeControl, elapsed: number): SideClock | undefined {
  const clock = clocks[side];
  if (!clock || clocks.running !== side) return clock;
  const spent = Math.max(0, elapsed - (clocks.held_ms ?? 0));
  if (spent < clock.main_ms) return { ...clock, main_ms: clock.main_ms - spent };

  const beyond = spent - clock.main_ms - clock.period_ms;
  if (beyond < 0) return { main_ms: 0, period_ms: -beyond, periods: clock.periods };
  const period = control.byoyomi * 1000;
  const periods = period > 0 ? clock.periods - 1 - Math.floor(beyond / period) : 0;
  return periods > 0
    ? { main_ms: 0, period_ms: period - (beyond % period), periods }
    : { main_ms: 0, period_ms: 0, periods: 0 };
}

/** "9:58", or "1:00:00". Rounded up, so that zero means that time is out. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const two = (count: number) => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}
