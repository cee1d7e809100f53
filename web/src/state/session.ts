// Who is playing in this browser, and their connection. A nickname is claimed only when it is first needed.
import { Connection, httpApi, isRefusal, Store, type Welcome } from '../client';
import { suggestNickname } from './nicknames';
import { settings } from './settings';
import { BASE } from './site';
import { persistedStore, textOr } from './storage';

const SOCKET_URL = `${location.origin.replace(/^http/, 'ws')}${BASE}/ws`;
const CLAIM_ATTEMPTS = 5;

export interface Identity {
  nickname: string;
  token: string;
  /** Whether the player has made a recovery code here, or declined the offer of one. */
  offerAnswered?: boolean;
}

function isIdentity(value: unknown): value is Identity {
  const { nickname, token } = (value ?? {}) as Partial<Record<string, unknown>>;
  return typeof nickname === 'string' && typeof token === 'string';
}

/** `known` keeps every token, since a token is the only way back to a nickname. */
export const account = persistedStore('account', (stored) => ({
  nickname: textOr(stored.nickname, null),
  known: Array.isArray(stored.known) ? stored.known.filter(isIdentity) : [],
}));

const folded = (name: string | null) => name?.normalize('NFKC').toLowerCase();
const identityOf = (name: string | null) => account.value.known.find((held) => folded(held.nickname) === folded(name));
export const currentIdentity = () => identityOf(account.value.nickname);
const currentToken = () => currentIdentity()?.token;

let suggestion = suggestNickname(settings.value.language);

/** The player's name: their own, or else the one that they will be given. */
export const nickname = new Store(account.value.nickname ?? suggestion);

export const api = httpApi(location.origin + BASE);

/** Why this browser no longer holds a nickname, until the player has read it. */
export const signedOut = new Store<{ nickname: string; reason: string } | null>(null);

export const connection = new Connection({ url: SOCKET_URL, token: currentToken, onSignedOut });

/** `performance.now()` when the connection was last lost, unless the device knew that its own network had gone. */
export const serverLostAt = new Store(0);

let wasOnline = false;
connection.status.subscribe((status) => {
  if (wasOnline && status === 'offline' && navigator.onLine) serverLostAt.set(performance.now());
  wasOnline = status === 'online';
});

/** Leaves the browser with a suggested nickname, so that the one it had is never claimed again unasked. */
function leaveNickname(known: Identity[]): void {
  suggestion = suggestNickname(settings.value.language);
  account.set({ nickname: null, known });
}

export function forgetToken(token: string): void {
  const known = account.value.known.filter((held) => held.token !== token);
  if (token === currentToken()) leaveNickname(known);
  else account.set({ ...account.value, known });
}

export function markOfferAnswered(token: string): void {
  const known = account.value.known.map((held) => (held.token === token ? { ...held, offerAnswered: true } : held));
  account.set({ ...account.value, known });
}

function onSignedOut(token: string, reason: string): void {
  const current = currentIdentity();
  // A ban can be lifted, and the token is then good again.
  if (reason !== 'banned') forgetToken(token);
  else if (token === current?.token) leaveNickname(account.value.known);
  // `signed-out` is what this browser itself asked for.
  if (token === current?.token && reason !== 'signed-out') signedOut.set({ nickname: current.nickname, reason });
}

/** The match that the player is in the middle of, which a new tab returns to. */
export const currentMatch = persistedStore('current', (stored) => ({ id: textOr(stored.id, null) }));

function remember({ nickname: name, token }: Welcome): void {
  if (name === null || token === null) return;
  const others = account.value.known.filter((held) => folded(held.nickname) !== folded(name) && held.token !== token);
  const before = account.value.known.find((held) => held.token === token);
  account.set({ nickname: name, known: [...others, { ...before, nickname: name, token }] });
}

async function signInWith(authenticate: (unnamed: Connection) => Promise<Welcome>): Promise<void> {
  if (currentToken() === undefined && !connection.welcome.value?.token) {
    remember(await authenticate(connection));
  } else {
    // A connection signs in once, and this one must keep its player if the new one is refused.
    const spare = new Connection({ url: SOCKET_URL });
    remember(await authenticate(spare).finally(() => spare.close()));
  }
}

/** Takes this nickname as a new player, or returns to one that this browser has held. */
export async function takeNickname(name: string): Promise<void> {
  const held = identityOf(name);
  if (held) account.set({ ...account.value, nickname: held.nickname });
  else await signInWith((unnamed) => unnamed.claim(name));
}

export const recoverNickname = (code: string) => signInWith((unnamed) => unnamed.recover(code));

export const signInByJwt = (jwt: string) => signInWith((unnamed) => unnamed.signInByJwt(jwt));

/** Makes sure that the connection has a nickname. If the offered one is taken, another is tried. */
export async function signIn(): Promise<void> {
  // Only the reply to `hello` tells whether a kept token is still good.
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

/** Uses a spare connection that has said `hello` with this token. It only spectates if the token is no good. */
export async function withToken<T>(token: string, use: (spare: Connection) => T | Promise<T>): Promise<T> {
  const spare = new Connection({ url: SOCKET_URL, token: () => token });
  try {
    await spare.request('ping', {});
    return await use(spare);
  } finally {
    spare.close();
  }
}

/** The player's unfinished matches as of now. Only a `hello` lists them, so this asks on a spare connection. */
export async function unfinishedMatches(): Promise<readonly string[]> {
  const token = currentToken();
  return token === undefined ? [] : withToken(token, (spare) => spare.welcome.value?.matches ?? []);
}

account.subscribe(() => {
  nickname.set(account.value.nickname ?? suggestion);
  const token = currentToken();
  if (token !== undefined && token !== connection.welcome.value?.token) connection.restart();
  // Later, since a connection that is being told of its signing out has not yet dropped its token.
  if (token === undefined) queueMicrotask(dropForgottenToken);
});

function dropForgottenToken(): void {
  const signedIn = connection.status.value === 'online' && connection.welcome.value?.token;
  if (signedIn && currentToken() === undefined) connection.restart();
}

// Version 0.1.0 kept a nickname whose token the server had refused.
if (account.value.nickname !== null && currentToken() === undefined) {
  signedOut.set({ nickname: account.value.nickname, reason: 'bad-token' });
  leaveNickname(account.value.known);
}

// The name may have been changed here, on another device or by the operator.
connection.welcome.subscribe((welcome) => {
  if (welcome && welcome.token === currentToken() && welcome.nickname !== account.value.nickname) remember(welcome);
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
