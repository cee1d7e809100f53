// Asking the server for analysis, which it may be too busy for.
import { isRefusal } from '../client';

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
