// The AI on this device: a Web Worker, which is fetched and started only when it is needed.
import { Refusal } from '../client';
import type { Analysis, Found, PrincipalVariation, Search } from '../rules/engine';
import { BASE } from '../state/site';

/** Set by tools/build.mjs. */
declare const ENGINE_URLS: { worker: string; module: string };

export const NO_ENGINE = 'no-engine';
const noEngine = () => new Refusal(NO_ENGINE, 'the engine could not be loaded');

let fetched: Promise<unknown> | undefined;
let worker: Worker | undefined;
let cancel: (() => void) | undefined;

async function fetchWhole(url: string): Promise<unknown> {
  const response = await fetch(BASE + url);
  if (!response.ok) throw noEngine();
  return response.arrayBuffer();
}

/** Brings the engine into the browser's caches, or finds it there. */
export function fetchEngine(): Promise<unknown> {
  fetched ??= Promise.all(Object.values(ENGINE_URLS).map(fetchWhole)).catch(() => {
    fetched = undefined;
    throw noEngine();
  });
  return fetched;
}

/** For later, when there may be no connection. */
export const prefetchEngine = () => void fetchEngine().catch(() => undefined);

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** A worker reads no message while it searches, so only ending it can stop one. */
export const cancelSearch = () => cancel?.();

function ask<Answer>(wanted: Search | Analysis): Promise<Answer | null> {
  cancelSearch();
  const running = (worker ??= new Worker(BASE + ENGINE_URLS.worker));
  return new Promise((resolve, reject) => {
    cancel = () => {
      cancel = undefined;
      stopWorker();
      resolve(null);
    };
    running.onmessage = ({ data }: MessageEvent<Answer>) => {
      cancel = undefined;
      resolve(data);
    };
    running.onerror = (event) => {
      event.preventDefault();
      reject(noEngine());
      cancelSearch();
    };
    running.postMessage(wanted);
  });
}

/** Each of these takes the place of any search that is under way, which gives null. */
export const search = (wanted: Search) => ask<Found>(wanted);
export const analyse = (wanted: Analysis) => ask<PrincipalVariation[]>(wanted);
