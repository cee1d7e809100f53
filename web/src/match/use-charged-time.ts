// How far to run a clock on, so that it shows what the server will charge.
import { useMemo } from 'preact/hooks';

import { lagAdjustment, type LiveMatch } from '../client';
import { lagMeter } from '../state/lag';
import { useServerNow, useStore } from '../ui/hooks';

/** In milliseconds since the clocks were heard. `moved` is whether the player's move is on its way to the server. */
export function useChargedTime({ state, heardAt }: LiveMatch, side: string, mine: boolean, moved: boolean): number {
  const running = state.clocks?.running === side;
  const rtt = useStore(lagMeter.rtt) ?? 0;
  const now = useServerNow(running, heardAt);
  const movedAt = useMemo(() => (moved ? performance.now() : undefined), [moved]);
  // The clock waits a round trip for the move's answer. With none by then, it is still running on the server.
  const until = mine && movedAt !== undefined ? Math.min(now, Math.max(movedAt, now - rtt)) : now;
  return until - heardAt + lagAdjustment(state.clocks?.[side], mine ? rtt : null);
}
