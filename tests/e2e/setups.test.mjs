// Choosing the set-ups: Han first, and Cho's hidden until then.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { BACK_RANKS, START, startWith } from './support/positions.mjs';
import { create, join, play, sitDown, watch } from './support/seat.mjs';

async function meet(server, setups) {
  const cho = await create(await server.player(), 'friend', { setup: setups.cho });
  return [cho, await join(await server.player(), cho.match, { setup: setups.han })];
}

test("a set-up is named from its player's own seat", async (t) => {
  const server = await serve(t);
  for (const cho of Object.keys(BACK_RANKS)) {
    for (const han of Object.keys(BACK_RANKS)) {
      const [seat] = await meet(server, { cho, han });
      const { seq, state } = await seat.next('started');
      assert.deepEqual([seq, state.position, state.setups], [1, startWith({ cho, han }), { cho, han }]);
    }
  }
});

test('Han chooses first, and Cho sees the choice', async (t) => {
  const [cho, han] = await meet(await serve(t), { cho: 'choose', han: 'choose' });
  const { state: first } = await han.next('setup');
  assert.deepEqual([first.phase, first.to_move, first.setups], ['setup', 'han', { cho: null, han: null }]);
  assert.ok(first.setup_ms > 30_000 && first.setup_ms <= 60_000);
  assert.equal(first.clocks.running, null);

  await cho.refused('not-your-turn', 'setup', { setup: 'bnnb' });
  await cho.refused('not-started', 'move', { turn: 0, move: 'a4b4' });
  for (const setup of ['nnnn', 'choose']) await han.refused('bad-request', 'setup', { setup });
  await han.ok('setup', { setup: 'nbnb' });

  const { state: second } = await han.next('setup');
  assert.deepEqual([second.to_move, second.setups], ['cho', { cho: null, han: 'nbnb' }]);
  assert.equal(second.position, startWith({ cho: 'nbbn', han: 'nbnb' }));
  await han.refused('not-your-turn', 'setup', { setup: 'bnnb' });
  await cho.ok('setup', { setup: 'bnnb' });

  const { seq, state } = await cho.next('started');
  assert.deepEqual([seq, state.position], [3, startWith({ cho: 'bnnb', han: 'nbnb' })]);
  await cho.refused('not-allowed', 'setup', { setup: 'nbbn' });
});

test("Cho's set-up shows nowhere until Han's is fixed", async (t) => {
  const server = await serve(t);
  const [kim, lee] = await server.players(2);
  const { match } = await create(kim, 'friend', { setup: 'bnnb' });
  const assertHidden = async () => {
    const seen = [await lee.ok('watch', { match }), await server.get(`/api/matches/${match}`), lee.feed(match).events];
    assert.doesNotMatch(JSON.stringify(seen).replaceAll(match, ''), /bnnb|RBNA1ANBR/);
  };

  await assertHidden();
  const han = await join(lee, match, { setup: 'choose' });
  await han.next('setup');
  await assertHidden();
  await han.ok('setup', { setup: 'nbbn' });
  assert.equal((await han.next('started')).state.setups.cho, 'bnnb');
});

test('a set-up that is not chosen in time is the default', async (t) => {
  const [cho] = await meet(await serve(t, { 'setup-time': 0.05 }), { cho: 'choose', han: 'choose' });
  const { seq, state } = await cho.next('started');
  assert.deepEqual([seq, state.position, state.setups], [3, START, { cho: 'nbbn', han: 'nbbn' }]);
});

test('a set-up cannot be chosen before the opponent is there, nor joined with if unknown', async (t) => {
  const [kim, lee] = await (await serve(t)).players(2);
  const han = await create(kim, 'friend', { side: 'han', setup: 'choose' });
  await han.refused('not-started', 'setup', { setup: 'bnnb' });
  await lee.refused('bad-request', 'join', { match: han.match, setup: 'nnnn' });
  assert.equal((await han.ok('watch')).players.cho, null);
});

test('in practice a set-up goes for both sides, or each is chosen in turn', async (t) => {
  const player = await (await serve(t)).player();
  const fixed = await create(player, 'self', { setup: 'bnbn' });
  assert.deepEqual((await fixed.next('started')).state.setups, { cho: 'bnbn', han: 'bnbn' });

  const chosen = await create(player, 'self', { setup: 'choose' });
  for (const setup of ['nbnb', 'bnnb']) await chosen.ok('setup', { setup });
  assert.deepEqual((await chosen.next('started')).state.setups, { han: 'nbnb', cho: 'bnnb' });
});

test("the AI's set-up is random, and as Han it is shown before Cho chooses", async (t) => {
  const player = await (await serve(t)).player();
  const seen = new Set();
  for (let matches = 0; matches < 100 && seen.size < 4; matches++) {
    const seat = await create(player, 'ai', { setup: 'choose' });
    const { state } = await seat.next('setup');
    assert.equal(state.to_move, 'cho');
    seen.add(state.setups.han);
    await seat.resign();
  }
  assert.deepEqual([...seen].sort(), Object.keys(BACK_RANKS).sort());
});

test('under a handicap Han leaves off pieces from the right, and moves first', async (t) => {
  const player = await (await serve(t)).player();
  const hanRanks = {
    elephant: 'rn1a1abnr/4k4/1c5c1',
    horse: 'r1ba1abnr/4k4/1c5c1',
    cannon: 'rnba1abnr/4k4/7c1',
    chariot: '1nba1abnr/4k4/1c5c1',
    'chariot-cannon': '1nba1abnr/4k4/7c1',
    'two-chariots': '1nba1abn1/4k4/1c5c1',
  };
  for (const [handicap, ranks] of Object.entries(hanRanks)) {
    const { position, to_move: toMove } = await (await create(player, 'self', { handicap })).reach(0);
    assert.deepEqual([position, toMove], [START.replace('rnba1abnr/4k4/1c5c1', ranks).replace(' w ', ' b '), 'han']);
  }
  await player.refused('bad-request', 'create', {
    game: 'janggi',
    opponent: 'self',
    handicap: 'horse',
    position: START,
  });
});

test('a handicap goes with set-ups, outlives a restart, and does not count', async (t) => {
  const server = await serve(t);
  const seats = await sitDown(...(await server.players(2)), { handicap: 'chariot', side: 'han', setup: 'bnnb' });
  assert.match(seats[0].state.position, /^1bna1anbr/);
  await play(seats, 'a7b7', 'a4b4');

  await server.restart();
  const seat = await watch(await server.again(seats[0].client), seats[0].match);
  assert.equal(seat.state.position, seats[0].state.position);
  assert.equal((await seat.resign()).why_not, 'handicap');
});
