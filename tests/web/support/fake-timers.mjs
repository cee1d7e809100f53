// A page's timers and animation frames under the test's control, for what is on the screen only for a moment.

// Playwright pauses at a date that must not be past, so the date stands still. The timers run until they are paused.
const DATE = new Date('2026-03-01T12:00:00Z');

/** Call it before the page loads. */
export const installFakeTimers = (page) => page.clock.setFixedTime(DATE);

/** From now until `page.clock.resume`, the page's time passes only by `page.clock.runFor`. */
export const pauseTimers = (page) => page.clock.pauseAt(DATE);
