// Two people who play match after match through a proxy, whatever happens to the servers, and keep all they were told.
import { setTimeout as sleep } from 'node:timers/promises';

import { Client, Disconnected } from '../e2e/support/client.mjs';
import { isPass } from '../referee/referee.mjs';

const RETRY_MS = 250;
const ATTEMPT_TIMEOUT_MS = 2000;

/** A failure that is worth a retry. */
class TransientError extends Error {}

async function ask(client, type, fields, alsoFine = []) {
  const reply = await client.request(type, fields);
  if (reply.type === 'ok' || alsoFine.includes(reply.code)) return reply;
  const Failure = reply.code === 'unavailable' ? TransientError : Error;
  throw new Failure(`${type} ${JSON.stringify(fields)} got ${reply.code}: ${reply.message}`);
}

class Player {
  /** Every connection that they have had. */
  clients = [];

  #pair;
  #token;
  #connection;

  constructor(pair, nickname) {
    this.#pair = pair;
    this.nickname = nickname;
  }

  /**
   * Does `work` with a connection, again and again until it is done. A patient player never leaves one that is open, and
   * so depends on the servers to keep up its subscription. The other kind gives up on it, but leaves its requests in play.
   */
  async withRetry(work) {
    for (; !this.#pair.abandoned; await sleep(RETRY_MS)) {
      const attempt = (this.#connection ??= this.#connect()).then(work).then((value) => ({ value }));
      const givenUp = this.#pair.impatient ? [sleep(ATTEMPT_TIMEOUT_MS, null, { ref: false })] : [];
      try {
        const done = await Promise.race([attempt, ...givenUp]);
        if (done) return done.value;
        this.#connection = undefined;
      } catch (error) {
        if (error instanceof Disconnected) this.#connection = undefined;
        else if (!(error instanceof TransientError)) throw error;
      }
    }
    throw new Error('the pair was abandoned');
  }

  async #connect() {
    const client = await Client.connect(this.#pair.url).catch(() => Promise.reject(new Disconnected()));
    this.clients.push(client);
    try {
      const hello = { protocol: 1, thin: true, nickname: this.nickname, token: this.#token };
      this.#token = (await ask(client, 'hello', hello)).token;
      if (this.#pair.match) await ask(client, 'watch', { match: this.#pair.match, since: 0 });
      return client;
    } catch (error) {
      client.socket.terminate();
      throw error instanceof TransientError ? new Disconnected() : error;
    }
  }
}

export class PlayerPair {
  /** The match in play, and all of them. */
  match;
  matches = [];
  /** `{ match, turn, move }` for each move that got `ok`. */
  acknowledged = [];
  abandoned = false;

  #pick;
  #thinkMs;
  #closing = false;

  constructor({ url, number, pick, thinkMs }) {
    Object.assign(this, { url, impatient: number % 4 === 0 });
    this.players = ['cho', 'han'].map((side) => new Player(this, `${side}${number}`));
    this.#pick = pick;
    this.#thinkMs = thinkMs;
  }

  /** Claims the nicknames, which cannot be tried again if the answer is lost. */
  async signUp() {
    const { impatient } = this;
    this.impatient = false;
    for (const player of this.players) await player.withRetry(() => {});
    this.impatient = impatient;
  }

  /** Resolves once `close` has been called and the last match is over. */
  async play() {
    while (!this.#closing) {
      await this.#startMatch();
      const length = this.#pick([4, 9, 20, 35]);
      let turn = 0;
      while (turn < length && !this.#closing && (await this.#move(turn))) turn++;
      await this.#finish(this.players[turn % 2]);
    }
  }

  close() {
    this.#closing = true;
  }

  /** Stops the players trying, once the servers have gone for good. */
  abandon() {
    this.abandoned = true;
  }

  async #startMatch() {
    const [cho, han] = this.players;
    const terms = { game: 'janggi', opponent: 'friend', side: 'cho', clock: { main: 3600 } };
    this.match = undefined;
    const { match } = await cho.withRetry((client) => ask(client, 'create', terms));
    this.matches.push((this.match = match));
    await han.withRetry((client) => ask(client, 'join', { match }));
    // A `join` that was stored but not answered subscribes, the second time, after the match has started.
    await han.withRetry((client) => ask(client, 'watch', { match, since: 0 }));
  }

  /** Each try is another move, so that two owners who both took one would be found out. False if the match is over. */
  async #move(turn) {
    const { match } = this;
    await sleep(this.#thinkMs * this.#pick([0.5, 0.75, 1, 1.25, 1.5]));
    return this.players[turn % 2].withRetry(async (client) => {
      const feed = client.feed(match);
      const reached = () => feed.state?.phase === 'over' || (feed.state?.phase === 'playing' && feed.state.turn >= turn);
      await client.until(`turn ${turn} of ${match}`, reached);
      const { phase, legal, turn: standing } = feed.state;
      if (phase === 'over' || standing > turn) return phase !== 'over';
      const move = this.#pick(legal.filter((each) => !isPass(each))) ?? legal[0];
      const { type } = await ask(client, 'move', { match, turn, move }, ['stale-turn', 'match-over']);
      if (type === 'ok') this.acknowledged.push({ match, turn, move });
      return true;
    });
  }

  async #finish(loser) {
    const { match } = this;
    await loser.withRetry((client) => ask(client, 'resign', { match }, ['match-over']));
    const ended = (client) => client.until(`the end of ${match}`, () => client.feed(match).events.at(-1)?.type === 'ended');
    for (const player of this.players) await player.withRetry(ended);
  }
}
