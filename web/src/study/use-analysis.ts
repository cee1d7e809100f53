// Asking the server for analysis, which it gives in parts and may be too busy for.
import { useEffect, useState } from 'preact/hooks';

import { isRefusal, type ReviewRequest, type Verdict } from '../client';
import { api } from '../state/session';

const BUSY_WAIT_MS = 1500;
const BUSY_ATTEMPTS = 8;

/** Asks again while the server has no room, for a while, and for as long as the answer is wanted. */
export async function retryWhileBusy<T>(ask: () => Promise<T>, wanted: () => boolean = () => true): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await ask();
    } catch (error) {
      const busy = isRefusal(error, 'busy') || isRefusal(error, 'rate-limited');
      if (!busy || attempt === BUSY_ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
      if (!wanted()) throw error;
    }
  }
}

/** The verdicts so far, one a position. After a failure, `resume` goes on from the last of them. */
export function useReview(request: ReviewRequest, total: number) {
  const [verdicts, setVerdicts] = useState<readonly Verdict[]>([]);
  const [error, setError] = useState<unknown>(null);
  const from = verdicts.length;
  useEffect(() => {
    if (from >= total || error !== null) return undefined;
    let wanted = true;
    retryWhileBusy(
      () => api.review({ ...request, from }),
      () => wanted,
    ).then(
      ({ positions }) => wanted && setVerdicts([...verdicts, ...positions]),
      (failure: unknown) => wanted && setError(failure),
    );
    return () => (wanted = false);
  }, [from, total, error]);
  return { verdicts, error, resume: () => setError(null) };
}
