// The address bar as state, and the Back button.
import { type MatchRecord, Store } from '../client';
import { PAGE_ROOT } from './site';

/** The page's own paths begin at its root, wherever a site has mounted that. */
function addressBar(): URL {
  const url = new URL(location.href);
  if (url.pathname.startsWith(PAGE_ROOT)) url.pathname = url.pathname.slice(PAGE_ROOT.length);
  return url;
}

export const currentUrl = new Store(addressBar());

/**
 * The state of a history entry that repeats the one before it, so that Back can close a dialog. It outlives its dialog,
 * since going back is asynchronous and would race with any navigation. The next page takes its place, or Back skips it.
 */
const DIALOG_ENTRY = 'dialog';

/** The ways to close the dialogs that are open, topmost last. */
const dialogs: (() => void)[] = [];
let onDialogEntry = history.state === DIALOG_ENTRY;
/** Whether that entry may have a later address than the one before it. The next page must then not take its place. */
let dialogEntryMoved = onDialogEntry;

function pushDialogEntry(): void {
  if (onDialogEntry) return;
  history.pushState(DIALOG_ENTRY, '');
  [onDialogEntry, dialogEntryMoved] = [true, false];
}

function shownAs(url: URL): URL {
  const shown = new URL(url);
  shown.pathname = PAGE_ROOT + url.pathname;
  return shown;
}

addEventListener('popstate', () => {
  const fromDialogEntry = onDialogEntry && addressBar().pathname === currentUrl.value.pathname;
  onDialogEntry = history.state === DIALOG_ENTRY;
  dialogEntryMoved = onDialogEntry;
  const close = dialogs.at(-1);
  if (fromDialogEntry) history.replaceState(history.state, '', shownAs(currentUrl.value));
  if (!fromDialogEntry) currentUrl.set(addressBar());
  else if (!close) history.back();
  else if (dialogs.length > 1) pushDialogEntry();
  close?.();
});

/** Has Back call `close` and stay on the page, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  pushDialogEntry();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, addressBar());
  const shown = shownAs(url);
  if (replace || shown.href === location.href) {
    dialogEntryMoved ||= shown.href !== location.href;
    history.replaceState(history.state, '', shown);
  } else {
    history[onDialogEntry && !dialogEntryMoved ? 'replaceState' : 'pushState'](null, '', shown);
    onDialogEntry = false;
  }
  if (url.pathname !== currentUrl.value.pathname) scrollTo(0, 0);
  currentUrl.set(url);
}

/** Begins the id of a match that is played on this device. None of the server's ids has a dash. */
export const LOCAL_PREFIX = 'local-';
export const isLocalMatch = (id: string) => id.startsWith(LOCAL_PREFIX);

export const matchPath = (id: string) => `/match/${encodeURIComponent(id)}`;
export const tournamentPath = (id: string) => `/tournament/${encodeURIComponent(id)}`;
export const playerPath = (nickname: string) => `/player/${encodeURIComponent(nickname)}`;

export function pathWith(path: string, query: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `${path}?${new URLSearchParams(given).toString()}`;
}

/** The first segments of the pages under Study, which are loaded apart from the rest. */
export const STUDY_SECTIONS: readonly string[] = ['studies', 'study', 'analysis', 'records', 'library', 'puzzles'];

/** The server does not know a local match, so its moves go in the address. */
export function reviewPath({ match, game, rules, position, moves, ai }: MatchRecord): string {
  return pathWith('/study', isLocalMatch(match) ? { game, rules, position, moves: moves.join(' '), ai: ai?.side } : { match });
}

/** The path's segments, decoded; null if it is not well formed. */
export function segments(url: URL): string[] | null {
  try {
    return url.pathname.split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return null;
  }
}
