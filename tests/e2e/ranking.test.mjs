// What counts, and how the leaderboard and a player's page show it.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { START } from './support/positions.mjs';
import { beat, create, watch } from './support/seat.mjs';

async function ranking(server, query = '') {
  const { entries } = await server.get(`/api/leaderboard?${query}`);
  return entries.map(({ rank, nickname, wins, losses }) => `${rank}. ${nickname} ${wins}-${losses}`);
}

const named = (server, ...nicknames) => Promise.all(nicknames.map((nickname) => server.player(nickname)));

/** A match against `easy`, which answers with no wait, after a move each. */
async function openAgainstAi(player) {
  const seat = await create(player, 'ai', { level: 'easy' });
  await seat.move('a4b4');
  await seat.reach(2);
  return seat;
}

/** Plays the moves of a stronger level to the end, and gives `ended`. */
async function outplay(server, seat) {
  for (let state = seat.state; state.phase !== 'over'; state = await seat.reach(state.turn + 2)) {
    const { position, moves } = await server.get(`/api/matches/${seat.match}`);
    await seat.move((await server.search({ level: 'advanced', position, moves })).body.move);
    if (seat.state.phase === 'over') break;
  }
  return seat.next('ended');
}

test('players are listed by wins, then by fewer losses, and equal wins share a rank', async (t) => {
  const server = await serve(t);
  assert.deepEqual(await server.get('/api/leaderboard'), { entries: [], total: 0 });
  const [ahn, bae, cha, doh] = await named(server, 'ahn', 'bae', 'cha', 'doh', 'idle');
  for (const [winner, loser] of [
    [doh, ahn],
    [doh, bae],
    [cha, bae],
    [bae, ahn],
  ])
    await beat(winner, loser);

  const all = ['1. doh 2-0', '2. cha 1-0', '2. bae 1-2', '4. ahn 0-2'];
  assert.deepEqual(await ranking(server), all);
  for (const offset of all.keys()) {
    assert.deepEqual(await ranking(server, `limit=2&offset=${offset}`), all.slice(offset, offset + 2));
  }
  assert.deepEqual(await server.get('/api/leaderboard?offset=4'), { entries: [], total: 4 });
  for (const period of ['all', 'day', 'week', 'month']) {
    assert.deepEqual(await ranking(server, `game=janggi&opponent=human&period=${period}`), all);
  }

  const { total, player } = await server.get('/api/leaderboard?limit=1&player=BAE');
  assert.deepEqual([total, player], [4, (await server.get('/api/leaderboard')).entries[2]]);
  for (const nickname of ['idle', 'nobody']) {
    assert.equal((await server.get(`/api/leaderboard?player=${nickname}`)).player, null);
  }
});

test('a win over the AI counts, under its level', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const [ahn, bae] = await named(server, 'ahn', 'bae');
  await beat(bae, ahn);
  const { winner, counted } = await outplay(server, await openAgainstAi(ahn));
  assert.deepEqual([winner, counted], ['cho', true]);

  assert.deepEqual(await ranking(server), ['1. bae 1-0', '1. ahn 1-1']);
  assert.deepEqual(await ranking(server, 'opponent=human'), ['1. bae 1-0', '2. ahn 0-1']);
  assert.deepEqual(await ranking(server, 'opponent=ai'), ['1. ahn 1-0']);
  assert.deepEqual(await ranking(server, 'level=easy&period=day'), ['1. ahn 1-0']);
  assert.deepEqual(await ranking(server, 'level=master'), []);
});

const HELP = {
  hint: (seat) => seat.ok('hint'),
  takeback: async (seat) => {
    await seat.ok('takeback', { turn: 2 });
    await seat.reach(3);
    await seat.move('i4h4');
    await seat.reach(5);
  },
};

for (const [name, help] of Object.entries(HELP)) {
  test(`a ${name} cancels a win, even across a restart, and never a loss`, async (t) => {
    const server = await serve(t, { 'rate-limits': 'off' });
    const player = await server.player('ahn');
    const seats = [await openAgainstAi(player), await openAgainstAi(player)];
    await Promise.all(seats.map(help));

    await server.restart();
    const back = await server.again(player);
    const [won, lost] = await Promise.all(seats.map(({ match }) => watch(back, match)));
    const { winner, why_not: whyNot } = await outplay(server, won);
    assert.deepEqual([winner, whyNot], ['cho', 'helped']);
    assert.equal((await lost.resign()).counted, true);
    assert.deepEqual(await ranking(server), ['1. ahn 0-1']);
  });
}

test('taking back every move does not turn a loss into an aborted match', async (t) => {
  const seat = await openAgainstAi(await (await serve(t)).player());
  await seat.ok('takeback', { turn: 2 });
  const { winner, counted } = await seat.resign();
  assert.deepEqual([winner, counted], ['han', true]);
});

test('practice, a given position and an aborted match do not count, each for its own reason', async (t) => {
  const server = await serve(t);
  const [ahn, bae] = await server.players(2);
  const practice = await create(ahn, 'self');
  await practice.move('a4b4', 'a7b7');
  const endings = [
    await practice.resign(),
    await beat(ahn, bae, { position: START }),
    await (await create(ahn, 'ai')).resign(),
  ];
  assert.deepEqual(
    endings.map((ended) => ended.why_not),
    ['self', 'position', 'aborted'],
  );
  assert.deepEqual(await ranking(server), []);
});

test('only 20 wins a day over one opponent count, whatever the rate limits and restarts', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const players = await named(server, 'ahn', 'bae', 'cha');
  const endings = await Promise.all(Array.from({ length: 25 }, () => beat(players[0], players[1])));
  assert.equal(endings.filter(({ counted }) => counted).length, 20);

  await server.restart();
  const [ahn, bae, cha] = await Promise.all(players.map((player) => server.again(player)));
  assert.equal((await beat(ahn, bae)).why_not, 'daily-limit');
  await beat(ahn, cha);
  await beat(bae, ahn);
  assert.deepEqual(await ranking(server), ['1. ahn 21-1', '2. bae 1-20', '3. cha 0-1']);
});

test("a player's page has the record and the last 20 finished matches", async (t) => {
  const server = await serve(t, { 'rate-limits': 'off', 'wins-per-day': 21 });
  const [ahn, bae] = await named(server, '안 Ahn', 'bae');
  const page = `/api/players/${encodeURIComponent('안 ＡＨＮ'.normalize('NFD'))}`;
  const blank = { rank: null, wins: 0, losses: 0, draws: 0, rating: null };
  const unranked = { janggi: blank, omok: blank, alkkagi: blank, 'reverse-chess': blank };
  assert.deepEqual(await server.get(page), { nickname: '안 Ahn', player_id: 1, games: unranked, matches: [] });

  const played = [];
  while (played.length < 22) played.unshift((await beat(bae, ahn)).match);
  await create(ahn, 'friend');
  await (await create(ahn, 'friend')).resign();

  const { games, matches } = await server.get(page);
  const { rating, ...record } = games.janggi;
  assert.deepEqual([record, rating.games], [{ rank: 2, wins: 0, losses: 21, draws: 0 }, 21]);
  assert.deepEqual(
    matches.map(({ match }) => match),
    played.slice(0, 20),
  );
  const { position, moves, move_times, seq, state, ...summary } = await server.get(`/api/matches/${played[0]}`);
  assert.deepEqual(matches[0], { ...summary, side: 'han' });
});

test('a filter that makes no sense is refused by name', async (t) => {
  const server = await serve(t);
  const filters = ['game=chess', 'opponent=friend', 'level=godlike', 'period=year', 'opponent=human&level=easy'];
  const pages = ['limit=0', 'limit=1001', 'limit=ten', 'limit=5x', 'offset=-1', `offset=${'9'.repeat(30)}`];
  for (const query of [...filters, ...pages]) {
    const { message } = assertRefusal(await server.http('GET', `/api/leaderboard?${query}`), 400, 'bad-request');
    assert.ok(message.includes(/(\w+)=[^=]*$/.exec(query)[1]), `${query}: ${message}`);
  }
  await server.get('/api/leaderboard?limit=1000&offset=0&unknown=1');
});
