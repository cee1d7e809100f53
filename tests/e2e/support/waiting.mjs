// Waiting for something to happen, with a deadline so that a fault fails a test and does not hang it.
import { setTimeout as sleep } from 'node:timers/promises';

// Far longer than anything takes, even under a sanitizer on a loaded machine.
const PATIENCE_MS = 60_000;
const TOO_LATE = Symbol('too late');

/**
 * For a server's timeout that a test must both beat and wait out, such as a heartbeat's. It is the longest that the
 * machine may stall, in seconds, and is shorter than a cluster's lease.
 */
export const GRACE_S = 4;

/** Settles as `promise` does, or fails naming `what` was waited for. */
export async function within(promise, what, timeoutMs = PATIENCE_MS) {
  let timer;
  const deadline = new Promise((resolve) => (timer = setTimeout(resolve, timeoutMs, TOO_LATE)));
  const outcome = await Promise.race([promise, deadline]).finally(() => clearTimeout(timer));
  if (outcome === TOO_LATE) throw new Error(`gave up waiting for ${what}`);
  return outcome;
}

/** Asks `probe` until it gives something truthy. Only for changes that no message announces. */
export async function eventually(what, probe) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const found = await probe();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`gave up waiting for ${what}`);
}
