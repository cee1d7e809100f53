// Notices that the time to choose a set-up ran out, and that the server took the default for the player.
import { useMemo, useRef, useState } from 'preact/hooks';

import type { LiveMatch } from '../client';
import type { Playable } from '../games';

/** How far the page's idea of the deadline may be behind the server's. */
const SLACK_MS = 1500;

/** `defaulted` is the player's sides that it befell. Call `noteChosen` with each whose own choice the server took. */
export function useSetupTimeout(game: Playable, match: LiveMatch, isMine: (side: string) => boolean) {
  const { phase, setups, setup_ms } = match.state;
  // By the wall clock, which goes on while a phone sleeps.
  const heardOn = useMemo(() => Date.now() - (performance.now() - match.heardAt), [match.heardAt]);
  const deadlines = useRef(new Map<string, number>()).current;
  const late = useRef(new Set<string>()).current;
  const [chosen, setChosen] = useState<readonly string[]>([]);
  for (const side of game.info.sides.filter(isMine)) {
    if (phase === 'setup' && setup_ms !== undefined && !setups?.[side]) {
      deadlines.set(side, heardOn + setup_ms);
    } else {
      // Sooner, it was chosen on another device.
      if (heardOn > (deadlines.get(side) ?? Infinity) - SLACK_MS) late.add(side);
      deadlines.delete(side);
    }
  }
  return {
    defaulted: [...late].filter((side) => !chosen.includes(side) && setups?.[side] === game.info.setups[0]),
    noteChosen: (side: string) => setChosen((before) => [...before, side]),
  };
}
