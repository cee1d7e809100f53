// Today's server on the databases of every release that pin.mjs has pinned.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { Postgres } from '../e2e/support/postgres.mjs';
import { join, watch } from '../e2e/support/seat.mjs';
import { ask, assertExtends, corrected, readAnswers } from './answers.mjs';
import { DATABASES, openCopy } from './databases.mjs';

const HERE = path.dirname(fileURLToPath(import.meta.url));
const VERSIONS = readdirSync(HERE).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

const inGame = (game, names) => names.split(' ').map((name) => `${game} ${name}`);
const named = (label, names) => names.split(' ').map((name) => `${label}: ${name}`);

const IN_EVERY_GAME = 'waiting playing over friend ai self resign timeout aborted abandoned';
/** What every release's databases must hold. */
const COVERAGE = [
  ...inGame('janggi', `${IN_EVERY_GAME} setup checkmate bikjang bare-king repetition double-pass move-limit`),
  ...inGame('janggi', 'standard no-facing modern'),
  ...inGame('omok', `${IN_EVERY_GAME} agreement five full-board freestyle exact korean renju`),
  ...inGame('alkkagi', `${IN_EVERY_GAME} agreement knockout move-limit 5 7 9`),
  ...inGame(
    'reverse-chess',
    `${IN_EVERY_GAME} agreement bare-king checkmate lone-island stalemate repetition move-limit`,
  ),
  ...named('not counted', 'aborted self position handicap helped daily-limit voided'),
  ...named('event', 'setup started moved rewound offered declined ended'),
  ...named('standing offer', 'takeback draw'),
  ...named('clock', 'none main increment byoyomi'),
  ...named('signs in', 'plain korean rated unused renamed unbanned several-tokens recovery-code after-reset'),
  ...named('bad-token', 'lapsed deleted replaced-recovery-code before-reset'),
  ...named('banned', 'banned'),
];

function coverageOf({ account, question, answer }) {
  if (question.hello) return [`${answer.code ?? 'signs in'}: ${account}`];
  if (!question.watch) return [];
  const { game, rules, opponent, clock, result, state } = answer.reply;
  return [
    ...inGame(game, `${rules} ${opponent} ${state.phase} ${result?.reason}`),
    `not counted: ${result?.why_not}`,
    ...answer.events.map(({ type }) => `event: ${type}`),
    `standing offer: ${state.offer?.offer}`,
    ...(clock ? Object.keys(clock).filter((part) => clock[part] > 0) : ['none']).map((part) => `clock: ${part}`),
  ];
}

/** Everyone who has a live match, signed in, by nickname. */
async function signInPlayers(server, exchanges) {
  const players = new Map();
  for (const { question, answer } of exchanges) {
    if (question.hello?.token && answer.matches?.length > 0)
      players.set(answer.nickname, await server.again(question.hello));
  }
  return players;
}

/** The people's seats at a match, with `guest` in one that was free. */
async function takeSeats(server, match, players, guest) {
  const nicknames = new Set(Object.values((await server.get(`/api/matches/${match}`)).players));
  const seated = [...players.values()].filter(({ nickname }) => nicknames.has(nickname));
  if (nicknames.has(null)) await join(guest, match).then(() => seated.push(guest));
  return Promise.all(seated.map((player) => watch(player, match)));
}

function anyMove({ legal, stones, to_move }) {
  return legal?.[0] ?? `${stones.find(({ side }) => side === to_move).number}:0,500`;
}

/** Accepts a standing offer, chooses set-ups, makes two more moves and resigns. Gives the result that this must have. */
async function playOn(seats, { opponent, ai }) {
  const [first] = seats;
  const due = () => seats.find((seat) => seat.side === first.state.to_move) ?? first;
  /** Makes a request, and waits until every seat has heard of it and a person is to move. */
  const act = async (seat, type, fields) => {
    const { seq } = first.feed;
    await seat.ok(type, fields);
    await Promise.all(seats.map(({ client, feed }) => client.until(`the event of ${type}`, () => feed.seq > seq)));
    await personToMove();
  };
  const personToMove = () => first.client.until("a person's turn", () => first.state.to_move !== ai?.side);

  await personToMove();
  const { offer, turn } = first.state;
  if (offer)
    await act(
      seats.find(({ side }) => side !== offer.side),
      'accept',
      { turn, offer: offer.offer },
    );
  if (offer?.offer === 'draw') return { winner: null, reason: 'agreement' };
  while (first.state.phase === 'setup') await act(due(), 'setup', { setup: 'bnbn' });
  for (let moves = 0; moves < 2; moves++)
    await act(due(), 'move', { turn: first.state.turn, move: anyMove(first.state) });
  const { players } = await first.ok('watch');
  await first.ok('resign');
  const loser = opponent === 'self' ? first.state.to_move : first.side;
  return { winner: Object.keys(players).find((side) => side !== loser), reason: 'resign' };
}

function check({ server, db, env }) {
  assert.match(execFileSync(server.binary, ['check', '--db', db], { env, encoding: 'utf8' }), /: no problems\n$/);
}

test('the first release is pinned', () => assert.ok(VERSIONS.includes('0.1.0')));

test('an answer may gain a field, but not lose or change one', () => {
  const recorded = { moves: ['h8'], result: { winner: null } };
  assertExtends({ moves: ['h8'], result: { winner: null, more: 1 }, more: 2 }, recorded, 'answer');
  for (const change of [
    { moves: ['h8', 'i9'] },
    { moves: ['h9'] },
    { result: {} },
    { result: null },
    { moves: undefined },
  ]) {
    assert.throws(() => assertExtends({ ...recorded, ...change }, recorded, 'answer'), assert.AssertionError);
  }
});

describe('a pinned release', () => {
  const postgres = new Postgres('--fsync=off');
  before(() => postgres.start());
  after(() => postgres.dispose());

  for (const [version, kind] of VERSIONS.flatMap((version) => Object.keys(DATABASES).map((kind) => [version, kind]))) {
    const release = path.join(HERE, version);
    const { time, exchanges } = readAnswers(release, kind);
    const serveCopy = async (t) => {
      const copy = await openCopy(t, { release, kind, time, postgres });
      await copy.server.start({ db: copy.db });
      return copy;
    };

    test(`${version} on ${kind} holds every game, phase, ending and kind of account`, () => {
      const covered = new Set(exchanges.flatMap(coverageOf));
      assert.deepEqual(
        COVERAGE.filter((each) => !covered.has(each)),
        [],
      );
    });

    test(`${version} on ${kind} gives the answers that were recorded, and passes the check`, async (t) => {
      const copy = await serveCopy(t);
      for (const { question, answer } of exchanges)
        assertExtends(await ask(copy.server, question), corrected(answer), JSON.stringify(question));
      check(copy);
    });

    test(`${version} on ${kind} has live matches that play on to a result`, async (t) => {
      const copy = await serveCopy(t);
      const { server } = copy;
      const players = await signInPlayers(server, exchanges);
      const guest = await server.player('guest');
      const live = new Set(exchanges.flatMap(({ question, answer }) => (question.hello && answer.matches) || []));
      assert.ok(live.size > 0);

      await Promise.all(
        [...live].map(async (match) => {
          const stored = () => server.get(`/api/matches/${match}`);
          const expected = await playOn(await takeSeats(server, match, players, guest), await stored());
          assertExtends((await stored()).result, expected, `the result of ${match}`);
        }),
      );
      for (const player of players.values()) assert.deepEqual((await server.again(player)).matches, []);
      check(copy); // This recounts the ranking, with the new results added to the old.
    });
  }
});
