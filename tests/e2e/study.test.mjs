// Reviews and the mate solver, over HTTP and on the command line.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { MATE_IN_ONE, MATED, START } from './support/positions.mjs';
import { create, join, play } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

const game = 'janggi';
const QUIET_MATE = '9/4ka3/9/7C1/B8/9/3R5/5K3/9/9 w - - 0 1';

// Analysis runs at the lowest priority, which gets a seventieth of a core that another process keeps busy.
const analyse = (server, target, options) => server.http('POST', target, { timeoutMs: 600_000, ...options });
const review = (server, body) => analyse(server, '/api/review', { body });
const solve = (server, fields, options) => analyse(server, '/api/solve', { body: { game, ...fields }, ...options });

async function wholeReview(server, line) {
  const positions = [];
  for (let from = 0; from !== null; ) {
    const { status, body } = await review(server, { ...line, from });
    assert.equal(status, 200, body.message);
    positions.push(...body.positions);
    from = body.next;
    assert.equal(from ?? body.total, positions.length);
  }
  return positions;
}

test('a match is refused a review until it is over, and then gets the same one as its moves do', async (t) => {
  const server = await serve(t);
  const cho = await create(await server.player(), 'friend');
  assertRefusal(await review(server, { match: cho.match }), 409, 'match-in-play');
  const han = await join(await server.player(), cho.match);
  await Promise.all([cho.reach(0), han.reach(0)]);
  await play([cho, han], 'a4b4', 'a7b7', 'a1a10');
  assertRefusal(await review(server, { match: cho.match }), 409, 'match-in-play');
  await han.resign();

  const positions = await wholeReview(server, { match: cho.match });
  assert.deepEqual(
    positions.map(({ ply, to_move, move, mark }) => [ply, to_move, move, mark]),
    [
      [0, 'cho', 'a4b4', null],
      [1, 'han', 'a7b7', 'blunder'],
      [2, 'cho', 'a1a10', null],
      [3, 'han', null, null],
    ],
  );
  assert.equal(positions[2].best, 'a1a10');
  assert.ok(positions[3].evaluation.score > 9, 'the evaluation is from Cho’s side, whoever is to move');
  assert.deepEqual(await wholeReview(server, { game, moves: ['a4b4', 'a7b7', 'a1a10'] }), positions);
});

test('a given game comes in parts, and may play on past an ending', async (t) => {
  const positions = await wholeReview(await serve(t), {
    game,
    position: MATE_IN_ONE,
    moves: [...Array(8).fill('pass'), 'b1b10'],
  });
  assert.equal(positions[0].move, 'd1d1');
  assert.deepEqual(positions[8].evaluation, { chances: 100, forced: { winner: 'cho', plies: 1, mate: true } });
  assert.deepEqual(positions[9].evaluation, { chances: 100, ending: { winner: 'cho', reason: 'checkmate' } });
});

test('the solver tells a mate from a proof that there is none', async (t) => {
  const server = await serve(t);
  const answer = async (fields) => ({ ...(await solve(server, fields)).body, nodes: 0 });
  assert.deepEqual(await answer({ position: QUIET_MATE }), {
    result: 'mate',
    mate_in: 2,
    shortest: true,
    line: ['f3e2', 'e9f8', 'd4d8'],
    ending: 'checkmate',
    none_within: 1,
    nodes: 0,
  });
  const none = (within) => ({ result: 'none', none_within: within, nodes: 0 });
  assert.deepEqual(await answer({ position: QUIET_MATE, within: 1 }), none(1));
  assert.deepEqual(await answer({ position: START, checks_only: true }), none(30));
});

test('a bad request for analysis is told what is wrong with it', async (t) => {
  const server = await serve(t);
  const cases = [
    [review, {}, 400, 'bad-request', /"match" or "game"/],
    [review, { match: 'zzzzzzzz', game }, 400, 'bad-request', /"match" goes without/],
    [review, { match: 'zzzzzzzz' }, 404, 'no-such-match', /zzzzzzzz/],
    [review, { match: '../..' }, 404, 'no-such-match', /\.\./],
    [review, { game: 'go' }, 400, 'bad-request', /game "go"/],
    [review, { game, moves: ['a4b4'], from: 2 }, 400, 'bad-request', /"from" must be from 0 to 1/],
    [review, { game, from: -1 }, 400, 'bad-request', /"from"/],
    [review, { game, moves: Array(1001).fill('pass') }, 400, 'bad-request', /1000 moves/],
    [review, { game, moves: ['a4b4', 'b8b1'] }, 400, 'illegal-move', /move 2, "b8b1": a cannon/],
    [review, { game, position: '9/9' }, 400, 'bad-position', /10 ranks/],
    [solve, {}, 400, 'bad-request', /"position" is missing/],
    [solve, { position: START, within: 0 }, 400, 'bad-request', /"within" must be from 1 to 30/],
    [solve, { position: START, within: 31 }, 400, 'bad-request', /"within" must be from 1 to 30/],
    [solve, { position: START, checks_only: 'yes' }, 400, 'bad-request', /"checks_only"/],
    [solve, { position: START.replace('4k4', '9') }, 400, 'bad-position', /Han has no king/],
    [solve, { position: MATED }, 409, 'match-over', /checkmate/],
  ];
  for (const [route, body, status, code, cause] of cases) {
    assert.match(assertRefusal(await route(server, body), status, code).message, cause);
  }
});

test('each game has the analysis that /api/games says, and refuses the rest', async (t) => {
  const server = await serve(t);
  for (const { name, review: reviews, solver } of (await server.get('/api/games')).games) {
    assert.equal((await review(server, { game: name })).body.code, reviews ? undefined : 'not-allowed');
    const { body } = await solve(server, { game: name, position: '?' });
    assert.equal(body.code, solver ? 'bad-position' : 'not-allowed');
  }
});

test('analysis is rationed like other searches, and holds up no move', async (t) => {
  const server = await serve(t, { 'ai-threads': 1, 'max-searches-waiting': 16, 'trusted-proxies': '127.0.0.1' });
  const leaving = new AbortController();
  setMaxListeners(0, leaving.signal);
  t.after(() => leaving.abort());
  // The start has no mate, so the solver spends its whole budget on each, and the first answer is a refusal.
  const firstAnswer = (addresses) =>
    Promise.any(
      addresses.map((address) =>
        solve(server, { position: START }, { headers: { 'X-Forwarded-For': address }, signal: leaving.signal }),
      ),
    );
  // Four fit the budget, and 64 may wait for room.
  assertRefusal(await firstAnswer(Array(69).fill('192.0.2.1')), 429, 'rate-limited', 'searches-per-address');
  const crowd = Array.from({ length: 18 }, (_, index) => `198.51.100.${index}`);
  assertRefusal(await firstAnswer(crowd), 503, 'busy', 'max-searches-waiting');

  for (const level of ['novice', 'master']) {
    assert.equal((await server.search({ level, position: MATE_IN_ONE })).status, 200);
  }
  assert.ok((await server.metric('daeguk_searches_waiting')) > 0, 'the moves came before the analysis');
});

test('daeguk solve prints the line, and its status tells the outcomes apart', () => {
  const run = (...words) => {
    const { status, stdout, stderr } = spawnSync(BINARY, ['solve', game, ...words], { encoding: 'utf8' });
    return [status, (stdout + stderr).trim()];
  };
  assert.deepEqual(run(QUIET_MATE), [0, 'mate in 2: f3e2 e9f8 d4d8 (checkmate)']);
  assert.deepEqual(run(QUIET_MATE, '--checks-only', '--within', '5'), [2, 'no mate within 5']);
  assert.deepEqual(run(START, '--nodes', '100'), [3, 'out of nodes: no mate within 1, and a longer one may exist']);
  assert.deepEqual(run(MATED), [1, 'daeguk: the game is already over: checkmate']);
  assert.deepEqual(run(START, '--within', '31'), [1, 'daeguk: --within must be from 1 to 30']);
});
