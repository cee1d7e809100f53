// Whether the player must be warned that their move may not have reached the server.
import { useEffect, useState } from 'preact/hooks';

import { type LiveMatch, TIMING } from '../client';
import { lagMeter } from '../state/lag';
import { connection } from '../state/session';
import { useStore } from '../ui/hooks';

/** In round trips. On a link that is known to be slow, an answer is not late until then. */
const SLOW_ANSWER = 1.5;

export function useUnconfirmed({ match, pending, state }: LiveMatch): boolean {
  const online = useStore(connection.status) === 'online';
  const sent = pending === null ? null : `${match} ${state.turn}`;
  const [overdue, setOverdue] = useState<string | null>(null);
  useEffect(() => {
    if (sent === null) return undefined;
    const allowed = Math.max(TIMING.overdue, SLOW_ANSWER * (lagMeter.rtt.value ?? 0));
    const timer = setTimeout(() => setOverdue(sent), allowed);
    return () => {
      clearTimeout(timer);
      setOverdue(null);
    };
  }, [sent]);
  return sent !== null && (overdue === sent || !online);
}
