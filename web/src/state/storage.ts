// Values kept in the browser and shared by its tabs. Where storage is blocked, they last as long as the page.
import { Store } from '../client';

/** `clean` turns whatever was stored, by any version, into a good value. */
export function keptStore<T>(name: string, clean: (stored: Partial<Record<string, unknown>>) => T): Store<T> {
  const key = `daeguk.${name}`;
  const load = () => {
    try {
      return clean({ ...(JSON.parse(localStorage.getItem(key) ?? '{}') as object) });
    } catch {
      return clean({});
    }
  };
  const store = new Store(load());
  let fromElsewhere: T | undefined;
  store.subscribe((value) => {
    if (value === fromElsewhere) return;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Blocked or full.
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
