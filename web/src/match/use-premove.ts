// A move made ahead, in the other side's turn, and played as soon as the player's own comes.
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Premove } from '../games/game';
import type { Ply } from '../rules/line';

interface Options {
  tip: Ply;
  /** The player's side, while they may make one. */
  waitingSide: string | null;
  /** Whether the player may move now. */
  due: boolean;
  play: (move: string) => void;
}

export function usePremove({ tip, waitingSide, due, play }: Options): Premove | null {
  const [held, hold] = useState<{ move: string; at: Ply } | null>(null);
  useLayoutEffect(() => {
    if (!held || held.at === tip) return;
    hold(null);
    // After a takeback it would be played in a position that it was not meant for.
    if (due && tip.last?.before === held.at.state) play(held.move);
  }, [tip]);
  if (waitingSide === null) return null;
  return {
    side: waitingSide,
    move: held?.at === tip ? held.move : null,
    set: (move) => hold(move === null ? null : { move, at: tip }),
  };
}
