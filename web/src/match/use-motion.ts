// A move that takes time to play out: when it is in motion, and what must wait for it.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

import type { LiveMatch } from '../client';
import type { Ply } from '../rules/line';

/** When the ply's motion began, or null at rest. Only a step forward plays out: a jump lands at once. */
export function useMotion(ply: Ply): number | null {
  const shown = useRef(ply);
  const run = useMemo(() => {
    const motion = ply.last?.before === shown.current.state ? ply.last.motion : null;
    shown.current = ply;
    return motion ? { since: performance.now(), ms: motion.ms } : null;
  }, [ply]);
  const [finished, finish] = useState<typeof run>(null);
  useEffect(() => {
    const timer = run ? setTimeout(() => finish(run), run.since + run.ms - performance.now()) : undefined;
    return () => clearTimeout(timer);
  }, [run]);
  return run && run !== finished ? run.since : null;
}

/** The match without its result, until the move that brought it has come to rest. Once shown, it stays shown. */
export function useDeferredResult(match: LiveMatch, moving: boolean): LiveMatch {
  const revealed = useRef(false);
  revealed.current ||= match.result !== null && !moving;
  return revealed.current || match.result === null
    ? match
    : { ...match, result: null, state: { ...match.state, phase: 'playing' } };
}
