// Waiting for something to happen, with a deadline so that a fault fails a test and does not hang it.
import { setTimeout as sleep } from 'node:timers/promises';

// Far longer than anything takes, even under a sanitizer on a loaded machine.
const TIMEOUT_MS = 60_000;
const TIMED_OUT = Symbol('timed out');

/**
 * For a server's timeout that a test must both beat and wait out, such as a heartbeat's. It is the longest that the
 * machine may stall, in seconds, and is shorter than a cluster's lease.
 */
export const GRACE_S = 4;

/** Settles as `promise` does, or fails naming `what` was waited for. */
export async function within(promise, what, timeoutMs = TIMEOUT_MS) {
  let timer;
  const deadline = new Promise((resolve) => (timer = setTimeout(resolve, timeoutMs, TIMED_OUT)));
  const outcome = await Promise.race([promise, deadline]).finally(() => clearTimeout(timer));
  if (outcome === TIMED_OUT) throw new Error(`gave up waiting for ${what}`);
  return outcome;
}

/** Asks `probe` until it gives something truthy. Only for changes that no message announces. */
export async function eventually(what, probe) {
  const deadline = performance.now() + TIMEOUT_MS;
  while (performance.now() < deadline) {
    const found = await probe();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`gave up waiting for ${what}`);
}
