// Replays the oracle's games through a server, on two connections at a time, and kills the server on the way. After each
// kill it checks that nothing acknowledged was lost, then carries on as
// docs/client-authors/websocket-protocol.md tells a client to.
import assert from 'node:assert/strict';

import { Disconnected } from './client.mjs';
import { startWith } from './positions.mjs';
import { boardAndSide } from './janggi-oracle.mjs';
import { create, join, watch } from './seat.mjs';

const SIDES = ['cho', 'han'];
const GAMES_AT_ONCE = 20;

/** One game on its way through the server. */
class Replay {
  match;
  acknowledged = 0;
  finished = false;
  /** Each side's events, over all its connections. */
  #heard = { cho: [], han: [] };

  constructor(game, players) {
    Object.assign(this, { game, players });
  }

  /** Plays on from wherever the last kill left it. `clients` are by nickname. */
  async run(clients, onAcknowledged) {
    const seats = [];
    try {
      await this.#sit(
        SIDES.map((side) => clients.get(this.players[side])),
        seats,
      );
      await this.#play(seats, onAcknowledged);
    } finally {
      for (const seat of seats) this.#heard[seat.side].push(...seat.events);
    }
    this.#checkHistory();
    this.finished = true;
  }

  async #sit([cho, han], seats) {
    const catchUp = (client, side) => watch(client, this.match, { since: this.#heard[side].length });
    seats.push(await (this.match ? catchUp(cho, 'cho') : create(cho, 'friend', { setup: this.game.setup.cho })));
    const isNew = !this.match;
    this.match = seats[0].match;

    if (isNew) {
      seats.push(await join(han, this.match, { setup: this.game.setup.han }));
    } else {
      const seat = await catchUp(han, 'han');
      if (!seat.side) seat.side = (await seat.ok('join', { setup: this.game.setup.han })).side;
      seats.push(seat);
    }
  }

  async #play(seats, onAcknowledged) {
    const { moves, result } = this.game;
    // The first of these may have been stored before a kill took its reply, and is then a resent move.
    for (let turn = this.acknowledged; turn < moves.length; turn++) {
      await seats[turn % 2].reach(turn);
      await seats[turn % 2].ok('move', { turn, move: moves[turn] });
      this.acknowledged++;
      onAcknowledged();
    }
    const loser = seats[moves.length % 2];
    const { phase } = await loser.reach(moves.length);
    if (phase !== 'over' && ['resign', 'aborted'].includes(result.reason)) await loser.ok('resign');
    else assert.equal(phase, 'over', `${this.match} should have ended by ${result.reason}`);
    await Promise.all(seats.map((seat) => seat.client.until('the end', () => seat.feed.seq === moves.length + 2)));
  }

  #checkHistory() {
    const { setup, moves, finalBoard, result } = this.game;
    for (const [started, ...events] of Object.values(this.#heard)) {
      const { winner, reason, score, state } = events.pop();
      assert.deepEqual([started.players, started.state.position], [this.players, startWith(setup)]);
      assert.deepEqual(
        events.map(({ move }) => move),
        moves,
      );
      assert.deepEqual([{ winner, reason, score }, boardAndSide(state.position)], [result, finalBoard]);
    }
    this.#heard = undefined;
  }

  /** The server must have every move that was acknowledged or announced, and at most the one more that was sent. */
  async checkStored(server) {
    const { moves, result } = await server.get(`/api/matches/${this.match}`);
    const announced = Object.values(this.#heard ?? {}).map((events) => events.at(-1)?.state.turn ?? 0);
    const known = Math.max(this.acknowledged, ...announced);
    assert.ok(moves.length >= known, `${this.match} has ${moves.length} of ${known} moves`);
    assert.ok(moves.length <= this.acknowledged + 1);
    assert.deepEqual(moves, this.game.moves.slice(0, moves.length));
    if (this.finished)
      assert.deepEqual([result.winner, result.reason], [this.game.result.winner, this.game.result.reason]);
    return moves.length > this.acknowledged;
  }
}

export class Replayer {
  acknowledged = 0;
  kills = 0;
  /** Moves that a kill caught between their commit and their reply. */
  storedUnanswered = 0;

  #server;
  #killAt;
  #killing;
  #tokens = new Map();
  #replays = [];

  /** SIGKILL follows the acknowledgement of each move whose number is in `killAt`. */
  constructor(server, killAt) {
    this.#server = server;
    this.#killAt = killAt;
  }

  /** Plays `{ game, players }` entries that are all between the same two people. */
  async playRound(entries) {
    const replays = entries.map(({ game, players }) => new Replay(game, players));
    this.#replays.push(...replays);
    do {
      const clients = await this.#connect(Object.values(entries[0].players));
      await this.#playOn(
        clients,
        replays.filter(({ finished }) => !finished),
      );
      if (this.#killing) await this.#recover();
      await Promise.all([...clients.values()].map((client) => client.close()));
    } while (replays.some(({ finished }) => !finished));
  }

  async checkStored() {
    for (const replay of this.#replays.filter(({ match }) => match)) {
      if (await replay.checkStored(this.#server)) this.storedUnanswered++;
    }
  }

  async #connect(nicknames) {
    const clients = new Map();
    for (const nickname of nicknames) {
      const client = await this.#server.hello({ nickname, token: this.#tokens.get(nickname) });
      this.#tokens.set(nickname, client.token);
      clients.set(nickname, client);
      // A kill may have taken the reply to a `create`. Nobody will join that match.
      const strays = client.matches.filter((id) => !this.#replays.some(({ match }) => match === id));
      for (const match of strays) await client.ok('resign', { match });
    }
    return clients;
  }

  async #playOn(clients, queue) {
    const onAcknowledged = () => {
      if (this.#killAt.includes(++this.acknowledged)) this.#killing ??= this.#server.kill();
    };
    const playInTurn = async () => {
      try {
        while (queue.length > 0) await queue.shift().run(clients, onAcknowledged);
      } catch (error) {
        if (!(this.#killing && error instanceof Disconnected)) throw error;
      }
    };
    await Promise.all(Array.from({ length: GAMES_AT_ONCE }, playInTurn));
  }

  async #recover() {
    assert.equal((await this.#killing).signal, 'SIGKILL');
    this.#killing = undefined;
    this.kills++;
    await this.#server.start();
    await this.checkStored();
  }
}
