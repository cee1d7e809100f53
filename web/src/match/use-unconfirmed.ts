// Whether the player must be warned that their move may not have reached the server.
import { useEffect, useState } from 'preact/hooks';

import { type LiveMatch, TIMING } from '../client';
import { connection } from '../state/session';
import { useStore } from '../ui/hooks';

export function useUnconfirmed({ match, pending, state }: LiveMatch): boolean {
  const online = useStore(connection.status) === 'online';
  const sent = pending === null ? null : `${match} ${state.turn}`;
  const [overdue, setOverdue] = useState<string | null>(null);
  useEffect(() => {
    if (sent === null) return undefined;
    const timer = setTimeout(() => setOverdue(sent), TIMING.overdue);
    return () => {
      clearTimeout(timer);
      setOverdue(null);
    };
  }, [sent]);
  return sent !== null && (overdue === sent || !online);
}
