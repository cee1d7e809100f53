// One client's place at one match, and the short ways to open and play one.
import assert from 'node:assert/strict';

import { eventually } from './waiting.mjs';

export class Seat {
  #read = 0;

  /** `side` is null for one who only watches. */
  constructor(client, { match, side }) {
    Object.assign(this, { client, match, side, feed: client.feed(match) });
  }

  get state() {
    return this.feed.state;
  }

  get events() {
    return this.feed.events;
  }

  request(type, fields) {
    return this.client.request(type, { match: this.match, ...fields });
  }

  ok(type, fields) {
    return this.client.ok(type, { match: this.match, ...fields });
  }

  refused(code, type, fields) {
    return this.client.refused(code, type, { match: this.match, ...fields });
  }

  /** The first event of this type after the one that `next` last gave. */
  async next(type) {
    const find = () => this.events.find((event, index) => index >= this.#read && event.type === type);
    const event = await this.client.until(`the ${type} event`, find);
    this.#read = this.events.indexOf(event) + 1;
    return event;
  }

  /** The state, once play has reached this turn. */
  reach(turn) {
    const reached = () => ['playing', 'over'].includes(this.state?.phase) && this.state.turn >= turn && this.state;
    return this.client.until(`turn ${turn}`, reached);
  }

  /** Makes the moves, each for the turn then standing, and gives the state after them. */
  async move(...moves) {
    for (const move of moves) {
      const { turn } = await this.reach(0);
      await this.ok('move', { turn, move });
      await this.reach(turn + 1);
    }
    return this.state;
  }

  async resign() {
    await this.ok('resign');
    return this.next('ended');
  }
}

export async function create(client, opponent, options) {
  return new Seat(client, await client.ok('create', { game: 'janggi', opponent, side: 'cho', ...options }));
}

export async function join(client, match, options) {
  return new Seat(client, await client.ok('join', { match, ...options }));
}

export async function watch(client, match, options) {
  return new Seat(client, await client.ok('watch', { match, ...options }));
}

/** A match between two people, started: Cho's seat and Han's. */
export async function sitDown(choClient, hanClient, options) {
  const cho = await create(choClient, 'friend', options);
  const han = await join(hanClient, cho.match);
  await Promise.all([cho.reach(0), han.reach(0)]);
  return [cho, han];
}

/** The two seats make the moves in turn, and both have heard of all of them when this resolves. */
export async function play(seats, ...moves) {
  for (const move of moves) {
    const { turn } = await seats.find((seat) => seat.side === seat.state.to_move).move(move);
    await Promise.all(seats.map((seat) => seat.reach(turn)));
  }
}

/**
 * Both sides have moved, and Cho's flag is about to fall. If a flag falls sooner on a slow machine, that match is
 * aborted and counts for nothing, so another is tried.
 */
export function openOnShortClock(choClient, hanClient, options) {
  return eventually('both sides to move in time', async () => {
    const seats = await sitDown(choClient, hanClient, { clock: { main: 1 }, ...options });
    for (const [turn, move] of ['a4b4', 'a7b7'].entries()) {
      const reply = await seats.find(({ side }) => side === ['cho', 'han'][turn]).request('move', { turn, move });
      if (reply.code === 'match-over') return false;
      assert.equal(reply.type, 'ok', reply.message);
    }
    return seats;
  });
}

/** The shortest match that can count: a move each, then the loser resigns. Gives `ended`. */
export async function beat(winner, loser, options) {
  const seats = await sitDown(winner, loser, options);
  await play(seats, 'a4b4', 'a7b7');
  return seats[1].resign();
}
