// Keeps the screen from sleeping. Browsers allow that only over HTTPS or on localhost.
import { useEffect } from 'preact/hooks';

export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // A hidden page loses its lock, and a phone that is saving power refuses one.
    const acquire = () => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
