// Whole matches over plain HTTP, and the routes for a client that keeps no match.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { caller, claim, onBothDatabases } from './support/host.mjs';
import { MATE_IN_ONE } from './support/positions.mjs';
import { create, join, play } from './support/seat.mjs';
import { eventually } from './support/waiting.mjs';

const FRIEND = { game: 'janggi', opponent: 'friend', side: 'cho' };
const typesOf = ({ events }) => events.map(({ type, seq }) => `${type} ${seq}`);

onBothDatabases((start) => {
  test('two people play a counted match, and a poll waits for the next event', async (t) => {
    const [one, two] = await start(t);
    const [kim, lee] = [await claim(one, 'kim'), await claim(two, 'lee')];
    const { match } = await kim.post('/api/matches', FRIEND);
    const path = `/api/matches/${match}`;
    assert.deepEqual(await kim.get(`${path}/events?wait=0`), { events: [] });
    const started = kim.get(`${path}/events?wait=60`);
    assert.deepEqual(await lee.post(`${path}/join`), { match, side: 'han' });
    assert.ok((await started).events[0].state.legal.includes('i4h4'));

    const moved = lee.get(`${path}/events?since=1&wait=60`);
    assert.deepEqual(await kim.post(`${path}/move`, { turn: 0, move: '79졸78' }), {});
    assert.equal((await moved).events[0].move, 'i4h4');
    await kim.post(`${path}/move`, { turn: 0, move: 'i4h4' });
    assertRefusal(await kim.tries('POST', `${path}/move`, { turn: 1, move: 'a4b4' }), 409, 'not-your-turn');
    assertRefusal(await lee.tries('POST', `${path}/move`, { turn: 1, move: '41마42' }), 400, 'illegal-move');
    await lee.post(`${path}/move`, { turn: 1, move: '41병42' });
    await lee.post(`${path}/resign`);

    assert.deepEqual(typesOf(await caller(two).get(`${path}/events?since=1`)), ['moved 2', 'moved 3', 'ended 4']);
    assert.deepEqual(await kim.get(`${path}/events?since=4&wait=60`), { events: [] });
    const stored = await two.get(path);
    const ids = { cho: (await kim.get('/api/me')).player_id, han: (await lee.get('/api/me')).player_id };
    assert.deepEqual([stored.seq, stored.state.phase, stored.result.counted, stored.player_ids], [4, 'over', true, ids]);
    const times = [stored.created_at, ...stored.move_times, stored.ended_at];
    assert.deepEqual([times.length, times], [4, [...times].sort()]);
  });

  test('a player who polls is present between polls, and is no spectator', async (t) => {
    const [one, two] = await start(t);
    const seat = await create(await one.player(), 'friend');
    const lee = await claim(two, 'lee');
    await lee.post(`/api/matches/${seat.match}/join`);
    await lee.get(`/api/matches/${seat.match}/events`);
    await eventually('lee to be present', async () => (await seat.ok('watch')).presence.connected.han);
    assert.equal((await seat.ok('watch')).presence.watchers, 0);
    assert.equal(await two.metric('daeguk_players_online'), one === two ? 2 : 1);
  });

  test('a long history comes in parts, with no gap', async (t) => {
    const [one, two] = await start(t, { 'max-unsent-bytes': 65_536 });
    const seat = await create(await one.player(), 'self');
    for (let turn = 0; turn < 20; turn += 2) {
      await seat.ok('move', { turn, move: 'a4b4' });
      await seat.ok('takeback', { turn: turn + 1 });
    }
    const parts = [];
    while (parts.flat().length < 21)
      parts.push((await two.get(`/api/matches/${seat.match}/events?since=${parts.flat().length}`)).events);
    assert.ok(parts.length > 1);
    assert.deepEqual(parts.flat().map(({ seq }) => seq), Array.from({ length: 21 }, (_, index) => index + 1));
  });

  test('a challenge by name is told, is only that player\'s, and may be declined', async (t) => {
    const [one, two] = await start(t);
    const [kim, lee, park] = [await one.player('kim'), await two.player('lee'), await two.player('park')];
    for (const [code, to] of [['no-such-player', 'nobody'], ['not-allowed', 'kim']]) await kim.refused(code, 'create', { ...FRIEND, to });
    await kim.refused('bad-request', 'create', { ...FRIEND, to: 'lee', public: true });

    const first = await create(kim, 'friend', { to: 'LEE' });
    const invited = { type: 'invited', match: first.match, game: 'janggi', from: 'kim' };
    assert.deepEqual((await caller(one, lee.token).get('/api/me?wait=60')).notices, [invited]);
    const { to, players } = await two.get(`/api/matches/${first.match}`);
    assert.deepEqual([to, players], ['lee', { cho: 'kim', han: null }]);
    await park.refused('not-allowed', 'join', { match: first.match });
    await park.refused('no-offer', 'decline', { match: first.match, offer: 'challenge' });
    await lee.ok('decline', { match: first.match, offer: 'challenge' });
    assert.equal((await first.next('ended')).reason, 'aborted');
    await lee.notice('invitation-ended', ({ match }) => match === first.match);

    const second = await create(kim, 'friend', { to: 'lee' });
    await lee.notice('invited', ({ match }) => match === second.match);
    const han = await join(lee, second.match);
    await Promise.all([second.reach(0), han.reach(0)]);
    await play([second, han], 'a4b4', 'a7b7');
    assert.equal((await han.resign()).counted, true);
    assert.deepEqual((await caller(one, lee.token).get('/api/me')).notices, []);
  });
});

test('bad requests get the codes of the WebSocket, with a status to match', async (t) => {
  const server = await serve(t);
  const kim = await claim(server, 'kim');
  const path = `/api/matches/${(await kim.post('/api/matches', FRIEND)).match}`;
  const nobody = caller(server);
  for (const [who, method, target, body, status, code] of [
    [nobody, 'POST', '/api/players', { nickname: 'KIM' }, 409, 'nickname-taken'],
    [nobody, 'POST', '/api/players', { nickname: 'k' }, 400, 'bad-nickname'],
    [nobody, 'POST', '/api/players', {}, 400, 'bad-request'],
    [nobody, 'POST', '/api/matches', FRIEND, 401, 'hello-first'],
    [caller(server, 'wrong'), 'POST', '/api/matches', FRIEND, 401, 'bad-token'],
    [caller(server, 'wrong'), 'GET', `${path}/events`, undefined, 401, 'bad-token'],
    [kim, 'POST', '/api/matches', '[1]', 400, 'bad-request'],
    [kim, 'POST', `${path}/watch`, {}, 404, 'not-found'],
    [kim, 'POST', '/api/matches/%FF/resign', {}, 404, 'no-such-match'],
    [kim, 'GET', `${path}/events?since=5`, undefined, 400, 'bad-request'],
    [kim, 'GET', `${path}/events?wait=61`, undefined, 400, 'bad-request'],
    [await claim(server, 'lee'), 'POST', `${path}/resign`, undefined, 403, 'not-a-player'],
  ]) {
    assertRefusal(await who.tries(method, target, body), status, code);
  }
  await kim.post(`${path}/abort`, { type: 'delete-nickname', match: 'another' });
  assert.equal((await server.get(path)).result.reason, 'aborted');
});

test('a stopping server answers the polls that wait', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'friend');
  const poll = server.http('GET', `/api/matches/${seat.match}/events?wait=60`);
  await seat.client.notice('presence', ({ watchers }) => watchers === 1);
  assert.deepEqual(await server.stop(), { status: 0, signal: null });
  assert.deepEqual((await poll).body, { events: [] });
});

test('a position and an AI move come with their state and result', async (t) => {
  const server = await serve(t);
  const { post, tries } = caller(server);
  const opening = await post('/api/position', { game: 'janggi', moves: ['79졸78', '한수쉼'] });
  assert.deepEqual([opening.state.turn, opening.state.to_move, opening.result], [2, 'cho', null]);
  assert.deepEqual(opening, await post('/api/position', { game: 'janggi', moves: ['i4h4', 'e9e9'] }));

  const problem = { game: 'janggi', position: MATE_IN_ONE };
  const { move, ...after } = await post('/api/ai/move', { ...problem, level: 'advanced' });
  assert.deepEqual([after.result.reason, after.state.phase, after.state.legal], ['checkmate', 'over', []]);
  assert.deepEqual(await post('/api/position', { ...problem, moves: [move] }), after);
  assertRefusal(await tries('POST', '/api/position', { ...problem, moves: [move, 'pass'] }), 409, 'match-over');
  assertRefusal(await tries('POST', '/api/position', { game: 'omok', moves: ['h8', 'h8'] }), 400, 'illegal-move');
  assert.equal((await post('/api/position', { game: 'alkkagi' })).state.legal, undefined);
});
