// Where the stones are at any moment of a shot. The rules supply each step; this only fills in between them.
import type { Stone } from './shots';

interface Track {
  side: string;
  number: number;
  from: number;
  path: readonly (readonly [x: number, y: number])[];
  falls: boolean;
}

/** As shared-rules/alkkagi/motion.hpp writes them. */
export interface Frames {
  steps_per_second: number;
  fall_ms: number;
  impacts: readonly { step: number; speed: number }[];
  tracks: readonly Track[];
}

export interface Drawn extends Stone {
  /** How far it has fallen, from 0 to 1. */
  fall?: number;
}

/** How far beyond the edge the fastest stone lands. */
const LONGEST_DRIFT = 30;

function follow(stone: Stone, { from, path, falls }: Track, frames: Frames, ms: number): Drawn {
  const step = Math.max((ms / 1000) * frames.steps_per_second - from, 0);
  const last = path.length - 1;
  const index = Math.min(Math.floor(step), last - 1);
  const [ax, ay] = path[index] ?? [stone.x, stone.y];
  const [bx, by] = path[index + 1] ?? [ax, ay];
  const at = (share: number) => ({ ...stone, x: ax + (bx - ax) * share, y: ay + (by - ay) * share });
  if (step <= last || !falls) return at(Math.min(step - index, 1));

  // Over the edge it carries on at the speed that it had, and soon slows.
  const beyond = step - last;
  const drift = Math.min(LONGEST_DRIFT / (Math.hypot(bx - ax, by - ay) || 1), 30);
  const fall = Math.min(((beyond / frames.steps_per_second) * 1000) / frames.fall_ms, 1);
  return { ...at(1 + drift * (1 - Math.exp(-beyond / drift))), fall };
}

/** `stones` are as they stood before the shot. */
export function stonesAt(stones: readonly Stone[], frames: Frames, ms: number): Drawn[] {
  return stones.map((stone) => {
    const track = frames.tracks.find(({ side, number }) => side === stone.side && number === stone.number);
    return track ? follow(stone, track, frames, ms) : stone;
  });
}

const SOFTEST_HEARD = 40;
const LOUD_FROM = 400;

/** What is to be heard, and how many milliseconds into the shot. */
export function soundsOf({ impacts, tracks, steps_per_second, fall_ms }: Frames) {
  const msAt = (step: number) => (step / steps_per_second) * 1000;
  return [
    ...impacts
      .filter(({ speed }) => speed >= SOFTEST_HEARD)
      .map(({ step, speed }) => [speed >= LOUD_FROM ? 'clash' : 'click', msAt(step)] as const),
    ...tracks
      .filter(({ falls }) => falls)
      .map(({ from, path }) => ['drop', msAt(from + path.length) + fall_ms / 3] as const),
  ];
}
