// Who is playing in this browser, and their connection. A nickname is claimed only when it is first needed.
import { Connection, httpApi, isRefusal, Store, type Welcome } from '../client';
import { suggestNickname } from './nicknames';
import { settings } from './settings';
import { keptStore, textOr } from './storage';

const SOCKET_URL = `${location.origin.replace(/^http/, 'ws')}/ws`;
const CLAIM_ATTEMPTS = 5;

interface Identity {
  nickname: string;
  token: string;
}

function isIdentity(value: unknown): value is Identity {
  const { nickname, token } = (value ?? {}) as Partial<Record<string, unknown>>;
  return typeof nickname === 'string' && typeof token === 'string';
}

/** `known` keeps every token, since a token is the only way back to a nickname. */
const account = keptStore('account', (stored) => ({
  nickname: textOr(stored.nickname, null),
  known: Array.isArray(stored.known) ? stored.known.filter(isIdentity) : [],
}));

const folded = (name: string | null) => name?.normalize('NFKC').toLowerCase();
const identityOf = (name: string | null) => account.value.known.find((held) => folded(held.nickname) === folded(name));
const currentToken = () => identityOf(account.value.nickname)?.token;

let suggestion = suggestNickname(settings.value.language);

/** The player's name: their own, or else the one that they will be given. */
export const nickname = new Store(account.value.nickname ?? suggestion);

export const api = httpApi(location.origin);

export const connection = new Connection({
  url: SOCKET_URL,
  token: currentToken,
  // The claim has lapsed, or the server has a new database. The name stays, to be claimed again.
  onBadToken: (token) =>
    account.set({ ...account.value, known: account.value.known.filter((identity) => identity.token !== token) }),
});

/** The match that the player is in the middle of, which a new tab returns to. */
export const currentMatch = keptStore('current', (stored) => ({ id: textOr(stored.id, null) }));

function remember({ nickname: name, token }: Welcome): void {
  if (name === null || token === null) return;
  const others = account.value.known.filter((identity) => identity.nickname !== name);
  account.set({ nickname: name, known: [...others, { nickname: name, token }] });
}

/** Takes this nickname, or returns to one that this browser has held. */
export async function takeNickname(name: string): Promise<void> {
  const held = identityOf(name);
  if (held) {
    account.set({ ...account.value, nickname: held.nickname });
  } else if (currentToken() === undefined && !connection.welcome.value?.token) {
    remember(await connection.claim(name));
  } else {
    // A connection has one name for life, and this one must keep its own if the new one is refused.
    const spare = new Connection({ url: SOCKET_URL });
    remember(await spare.claim(name).finally(() => spare.close()));
  }
}

/** Makes sure that the connection has a nickname. If the offered one is taken, another is tried. */
export async function signIn(): Promise<void> {
  // Only the server's greeting tells whether a kept token is still good.
  if (connection.status.value !== 'online') await connection.request('ping', {});
  for (let attempt = 1; currentToken() === undefined; attempt++) {
    try {
      await takeNickname(nickname.value);
    } catch (error) {
      if (attempt === CLAIM_ATTEMPTS || !isRefusal(error, 'nickname-taken')) throw error;
      nickname.set(suggestNickname(settings.value.language));
    }
  }
}

/** The player's unfinished matches as of now. Only a `hello` lists them, so this asks on a spare connection. */
export async function unfinishedMatches(): Promise<readonly string[]> {
  if (currentToken() === undefined) return [];
  const spare = new Connection({ url: SOCKET_URL, token: currentToken });
  await spare.request('ping', {}).finally(() => spare.close());
  return spare.welcome.value?.matches ?? [];
}

account.subscribe(() => {
  nickname.set(account.value.nickname ?? suggestion);
  const token = currentToken();
  if (token !== undefined && token !== connection.welcome.value?.token) connection.restart();
});

let language = settings.value.language;
settings.subscribe((changed) => {
  if (changed.language === language) return;
  language = changed.language;
  suggestion = suggestNickname(language);
  nickname.set(account.value.nickname ?? suggestion);
});

addEventListener('online', () => connection.wake());
addEventListener('pageshow', () => connection.wake());
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) connection.wake();
});
