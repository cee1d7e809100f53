// The address bar as state.
import { Store } from '../client';

export const currentUrl = new Store(new URL(location.href));

addEventListener('popstate', () => currentUrl.set(new URL(location.href)));

export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, location.href);
  if (replace || url.href === location.href) history.replaceState(null, '', url);
  else history.pushState(null, '', url);
  if (url.pathname !== currentUrl.value.pathname) scrollTo(0, 0);
  currentUrl.set(url);
}

export const matchPath = (id: string) => `/match/${encodeURIComponent(id)}`;
export const reviewPath = (id: string) => `/study?match=${encodeURIComponent(id)}`;
export const playerPath = (nickname: string) => `/player/${encodeURIComponent(nickname)}`;

/** The path's segments, decoded; null if it is not well formed. */
export function segments(url: URL): string[] | null {
  try {
    return url.pathname.split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return null;
  }
}
