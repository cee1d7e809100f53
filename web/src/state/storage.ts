// Values persisted in localStorage and shared by tabs. Where storage is blocked, they last as long as the page.
import { Store } from '../client';
import { BASE } from './site';

/** `sanitize` turns whatever was stored, by any version, into a good value. */
export function persistedStore<T>(name: string, sanitize: (stored: Partial<Record<string, unknown>>) => T, onLost?: () => void): Store<T> {
  const key = `daeguk${BASE}.${name}`;
  const load = () => {
    try {
      return sanitize({ ...(JSON.parse(localStorage.getItem(key) ?? '{}') as object) });
    } catch {
      return sanitize({});
    }
  };
  const store = new Store(load());
  let fromElsewhere: T | undefined;
  store.subscribe((value) => {
    if (value === fromElsewhere) return;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      onLost?.(); // Blocked or full.
    }
  });
  addEventListener('storage', (event) => {
    if (event.key === key) store.set((fromElsewhere = load()));
  });
  return store;
}

export function oneOf<T>(value: unknown, choices: readonly T[], otherwise: T): T {
  return choices.find((choice) => choice === value) ?? otherwise;
}

export const textOr = <T>(value: unknown, otherwise: T): string | T => (typeof value === 'string' ? value : otherwise);

export const textsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
