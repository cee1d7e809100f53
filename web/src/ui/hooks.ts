// Hooks that tie components to stores, requests and time.
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';

import type { Store } from '../client';
import { connection, serverLostAt } from '../state/session';
import { SITE_NAME } from '../state/site';
import { type RefusalMessages, text } from '../text';
import { setPageTitle } from './title';
import { showRefusal } from './toast';

const useRedraw = () => useReducer((count: number) => count + 1, 0)[1] as () => void;

export function useStore<T>(store: Store<T>): T {
  const redraw = useRedraw();
  const { value } = store;
  useLayoutEffect(() => {
    if (store.value !== value) redraw();
    return store.subscribe(redraw);
  }, [store]);
  return value;
}

/** `performance.now()`, drawn again several times a second while `running`. */
export function useNow(running: boolean): number {
  const redraw = useRedraw();
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(redraw, 200);
    return () => clearInterval(timer);
  }, [running]);
  return performance.now();
}

/**
 * As `useNow`, for a countdown that the server keeps and last told of at `heardAt`. It stands still from the loss of the
 * connection until the server tells again, since a server that is away runs no clock.
 */
export function useServerNow(running: boolean, heardAt: number): number {
  const lostAt = useStore(serverLostAt);
  const now = useNow(running);
  return lostAt > heardAt ? lostAt : now;
}

export interface Loaded<T> {
  /** The last answer stays while the next is awaited. */
  value?: T;
  error?: unknown;
  retry: () => void;
}

export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => (wanted = false);
  }, [...inputs, attempt]);
  const retry = () => setAttempt(attempt + 1);
  const online = useStore(connection.status) === 'online';
  useChange(online, () => online && state.error !== undefined && retry());
  return { ...state, retry };
}

/** Runs one task at a time, so that a double tap does nothing twice, and shows a refusal. */
export function useTask(messages?: RefusalMessages): [busy: boolean, run: (task: () => Promise<unknown>) => void] {
  const redraw = useRedraw();
  const busy = useRef(false);
  const run = (task: () => Promise<unknown>) => {
    if (busy.current) return;
    busy.current = true;
    redraw();
    void task()
      .catch((error: unknown) => showRefusal(error, messages))
      .finally(() => {
        busy.current = false;
        redraw();
      });
  };
  return [busy.current, run];
}

/** Calls `react` after a render in which `value` differs from the render before. */
export function useChange<T>(value: T, react: (before: T) => void): void {
  const previous = useRef(value);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = value;
    if (before !== value) react(before);
  }, [value]);
}

/** Keys pressed anywhere on the page, but for a field or a dialog. */
export function useKeys(handle: (event: KeyboardEvent) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const elsewhere = event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
      if (!event.defaultPrevented && !elsewhere) latest.current(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

export function useTitle(title: string): void {
  const app = SITE_NAME ?? text().app;
  useEffect(() => setPageTitle(`${title} · ${app}`), [title, app]);
}
