// A connection to a Daeguk server that pairs requests with replies, finds a dead socket by a heartbeat, and reconnects
// with exponential backoff. It needs only a WebSocket class, so it runs in Node too.
import { isRefusal, OFFLINE, type Push, Refusal, type Requests, type Welcome } from './protocol';
import { Store } from './store';
import type { ErrorReply, Ok } from './wire';

/** In milliseconds. */
export const TIMING = {
  firstRetry: 250,
  longestRetry: 4000,
  /** Silence before a heartbeat ping. */
  quiet: 15_000,
  /** For a ping, or a new socket, to be answered. */
  answer: 5000,
  /** For a request to find a connection. */
  patience: 6000,
  /** For an urgent request to be answered, before the socket is tested with a ping. */
  overdue: 1000,
  /** For that ping to be answered, before the socket is replaced. */
  probe: 1500,
};

/** How many of the latest round trip an answer may take, where that is longer than `overdue` or `probe`. */
const ROUND_TRIPS_ALLOWED = 2;
const PROMPT_REQUESTS: readonly (keyof Requests)[] = ['hello', 'ping', 'move'];

type Handler = ((event: never) => void) | null;

/** What a browser's WebSocket and that of Node's `ws` package have in common. */
export interface Socket extends Record<'onopen' | 'onmessage' | 'onclose' | 'onerror', Handler> {
  send(frame: string): void;
  close(): void;
}

export interface ConnectionOptions {
  url: string;
  /** Asked at each attempt. Without a token the connection only spectates, until `claim`. */
  token?: () => string | undefined;
  /** The token is no good: `bad-token` or `banned` at a `hello`, or a notice's reason. The connection goes on without. */
  onSignedOut?: (token: string, reason: string) => void;
  WebSocket?: new (url: string) => Socket;
  timing?: Partial<typeof TIMING>;
}

export type Status = 'connecting' | 'online' | 'offline';

type Timer = ReturnType<typeof setTimeout>;
type Reply = (Ok | ErrorReply) & { id: number };

interface PendingRequest {
  id: number;
  type: keyof Requests;
  frame: string;
  /** `performance.now()` when it was sent. */
  sentAt?: number;
  resolve: (reply: never) => void;
  reject: (refusal: Refusal) => void;
}

function settlesWithin(promise: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), milliseconds);
    const settle = () => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settle, settle);
  });
}

export class Connection {
  readonly status = new Store<Status>('connecting');
  /** Who is signed in, as of the latest `hello` or notice. Subscriptions do not outlive a disconnect: renew on a change. */
  readonly welcome = new Store<Welcome | null>(null);

  readonly #options: ConnectionOptions;
  readonly #timing: typeof TIMING;
  readonly #listeners = new Set<(push: Push) => void>();
  readonly #unsent = new Map<PendingRequest, Timer>();
  readonly #unanswered = new Map<number, PendingRequest>();
  #socket: Socket | undefined;
  /** The one thing that is due next: a retry, a ping, or giving up on the socket. */
  #timer: Timer | undefined;
  /** In milliseconds, of the latest request that the server answers without delay. */
  #roundTrip = 0;
  #nextId = 1;
  #failures = 0;
  #closed = false;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#timing = { ...TIMING, ...options.timing };
    this.#open();
  }

  /** Waits a little for a connection if there is none. Rejects with a Refusal, and never sends twice. */
  request<T extends keyof Requests>(type: T, fields: Requests[T][0]): Promise<Requests[T][1]> {
    return this.#call(type, fields, (call) => {
      if (this.status.value === 'online') {
        this.#send(call);
        return;
      }
      const giveUp = () => {
        this.#unsent.delete(call);
        call.reject(new Refusal(OFFLINE, 'there is no connection to the server'));
      };
      this.#unsent.set(call, setTimeout(giveUp, this.#closed ? 0 : this.#timing.patience));
      if (!this.#socket) this.wake();
    });
  }

  /**
   * As `request`, for one that a clock waits for. While it is unanswered the socket is tested, and a dead one is replaced
   * at once, which rejects the request as any disconnect does.
   */
  urgent<T extends keyof Requests>(type: T, fields: Requests[T][0]): Promise<Requests[T][1]> {
    const reply = this.request(type, fields);
    void this.#probeUntil(reply);
    return reply;
  }

  /** For a request that only ends something which a disconnect would end too, so that its failure does not matter. */
  tell<T extends keyof Requests>(type: T, fields: Requests[T][0]): void {
    if (this.status.value === 'online') this.request(type, fields).catch(() => undefined);
  }

  /** Turns down a challenge by name. */
  declineChallenge(match: string): Promise<unknown> {
    return this.request('decline', { match, offer: 'challenge' as never });
  }

  /** Claims a nickname on a connection that has none. Have `token` give the new token from then on. */
  claim(nickname: string): Promise<Welcome> {
    return this.#signIn({ nickname });
  }

  /** As `claim`, for a nickname that is held on another device. */
  recover(code: string): Promise<Welcome> {
    return this.#signIn({ recovery_code: code });
  }

  /** As `claim`, for a host site's user. */
  signInByJwt(jwt: string): Promise<Welcome> {
    return this.#signIn({ jwt });
  }

  /** Returns the function that stops listening. */
  listen(listener: (push: Push) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tests the connection now, or retries now. Call it when a device wakes or its network returns. */
  wake(): void {
    if (this.#closed) return;
    if (!this.#socket) this.#open();
    else if (this.status.value === 'online') this.#ping();
  }

  /** Connects afresh, as whoever `token` now names. */
  restart(): void {
    this.#closeSocket('connecting');
    this.wake();
  }

  close(): void {
    this.#closed = true;
    this.#closeSocket('offline');
    for (const call of this.#takeUnsent()) call.reject(new Refusal(OFFLINE, 'the connection was closed'));
  }

  async #signIn(proof: { nickname: string } | { recovery_code: string } | { jwt: string }): Promise<Welcome> {
    const welcome = await this.request('hello', { protocol: 1, ...proof });
    this.welcome.set(welcome);
    return welcome;
  }

  #call<T extends keyof Requests>(type: T, fields: Requests[T][0], dispatch: (call: PendingRequest) => void) {
    const id = this.#nextId++;
    return new Promise<Requests[T][1]>((resolve, reject) => {
      dispatch({ id, type, frame: JSON.stringify({ ...fields, type, id }), resolve, reject });
    });
  }

  #send(call: PendingRequest): void {
    this.#unanswered.set(call.id, { ...call, sentAt: performance.now() });
    this.#socket?.send(call.frame);
  }

  #takeUnsent(): PendingRequest[] {
    const calls = [...this.#unsent.keys()];
    for (const timer of this.#unsent.values()) clearTimeout(timer);
    this.#unsent.clear();
    return calls;
  }

  #schedule(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #open(): void {
    const socket: Socket = new (this.#options.WebSocket ?? WebSocket)(this.#options.url);
    this.#socket = socket;
    socket.onopen = () => {
      this.#sendHello(this.#options.token?.()).catch(() => {
        if (socket === this.#socket) this.#reconnect();
      });
    };
    socket.onmessage = ({ data }: { data: unknown }) => this.#receive(String(data));
    socket.onclose = () => this.#reconnect();
    socket.onerror = () => undefined; // `close` follows. In Node an error with no listener would be thrown.
    // Each failure allows longer, so that a link that is merely slow gets through in the end.
    this.#schedule(this.#timing.answer * Math.min(1 + this.#failures, 4), () => this.#reconnect());
  }

  async #sendHello(token: string | undefined): Promise<void> {
    let welcome: Welcome;
    try {
      welcome = await this.#call('hello', { protocol: 1, token }, (call) => this.#send(call));
    } catch (error) {
      const reason = ['bad-token', 'banned'].find((code) => isRefusal(error, code));
      if (token === undefined || reason === undefined) throw error;
      this.#options.onSignedOut?.(token, reason);
      return this.#sendHello(undefined);
    }
    this.#failures = 0;
    this.#schedule(this.#timing.quiet, () => this.#ping());
    for (const call of this.#takeUnsent()) this.#send(call);
    this.status.set('online');
    this.welcome.set(welcome);
  }

  #ping(): void {
    // Any answer, a refusal too, shows that the socket lives.
    this.request('ping', {}).catch(() => undefined);
    this.#schedule(this.#timing.answer, () => this.#reconnect());
  }

  /** A ping tells a dead socket from a server that is slow to commit. A link that is known to be slow gets longer. */
  async #probeUntil(reply: Promise<unknown>): Promise<void> {
    const allowing = (least: number) => Math.max(least, ROUND_TRIPS_ALLOWED * this.#roundTrip);
    while (!(await settlesWithin(reply, allowing(this.#timing.overdue)))) {
      if (this.status.value !== 'online') continue;
      if (await settlesWithin(this.request('ping', {}), allowing(this.#timing.probe))) continue;
      this.#closeSocket('offline');
      this.wake();
    }
  }

  #receive(frame: string): void {
    if (this.status.value === 'online') this.#schedule(this.#timing.quiet, () => this.#ping());
    const message = JSON.parse(frame) as Reply | Push;
    if (message.type !== 'ok' && message.type !== 'error') {
      this.#followNickname(message);
      for (const listener of [...this.#listeners]) listener(message);
      return;
    }
    const call = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (call?.sentAt !== undefined && PROMPT_REQUESTS.includes(call.type))
      this.#roundTrip = performance.now() - call.sentAt;
    if (message.type === 'ok') call?.resolve(message as never);
    else call?.reject(new Refusal(message.code, message.message, message.limit));
  }

  #followNickname(push: Push): void {
    const welcome = this.welcome.value;
    if (!welcome?.token) return;
    if (push.type === 'renamed') this.welcome.set({ ...welcome, nickname: push.nickname });
    if (push.type !== 'signed-out') return;
    this.#options.onSignedOut?.(welcome.token, push.reason);
    this.welcome.set({ nickname: null, token: null, matches: [] });
  }

  #reconnect(): void {
    this.#closeSocket('offline');
    if (this.#closed || this.#socket) return; // A subscriber has closed or reopened it.
    const { firstRetry, longestRetry } = this.#timing;
    const backoff = Math.min(firstRetry * 2 ** this.#failures++, longestRetry);
    // Jitter, so that a restarted server is not met by every client at once.
    this.#schedule(backoff * (0.5 + Math.random() / 2), () => this.#open());
  }

  #closeSocket(status: Status): void {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = undefined;
    }
    for (const call of this.#unanswered.values()) call.reject(new Refusal(OFFLINE, 'the connection was lost'));
    this.#unanswered.clear();
    this.status.set(status);
  }
}
