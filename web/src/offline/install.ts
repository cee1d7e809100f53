// Lets the page open with no connection. Without HTTPS or localhost there is no service worker, and all else works.
import { BASE, EMBEDDED } from '../state/site';
import { prefetchEngine } from './engine';

export function enableOffline(): void {
  if (EMBEDDED || !('serviceWorker' in navigator)) return;
  // A private window may refuse.
  navigator.serviceWorker.register(`${BASE}/service-worker.js`).catch(() => undefined);
  // An installed page promises every game's AI. Only what is fetched through the worker is kept.
  const keepEngine = () => {
    if (navigator.serviceWorker.controller) prefetchEngine();
    else navigator.serviceWorker.addEventListener('controllerchange', prefetchEngine, { once: true });
  };
  if (matchMedia('(display-mode: standalone)').matches) keepEngine();
  addEventListener('appinstalled', keepEngine);
}
