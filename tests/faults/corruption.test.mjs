// A database that was damaged while the server was down: its pages, its log, or one match's rows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { assertRefusal, serve } from '../e2e/support/daeguk.mjs';
import { create, play, sitDown, watch } from '../e2e/support/seat.mjs';

const sql = (server, statements) => String(execFileSync('sqlite3', [server.db, statements])).trim();
const keyOf = (match) => `(SELECT id FROM matches WHERE code = '${match}')`;

/** Overwrites a page, which SQLite counts from 1, or all of it after `spare` bytes. */
function corruptPage(server, page, spare = 0) {
  const size = Number(sql(server, 'PRAGMA wal_checkpoint(TRUNCATE); PRAGMA page_size').split('\n')[1]);
  writeFileSync(server.db, readFileSync(server.db).fill(0xa5, (page - 1) * size + spare, page * size));
}

async function twoMoves(players) {
  const seats = await sitDown(...players);
  await play(seats, 'a4b4', 'a7b7');
  return seats[0].match;
}

async function assertUnavailable(server, client, match) {
  await client.refused('unavailable', 'watch', { match });
  await client.refused('unavailable', 'move', { match, turn: 2, move: 'i4h4' });
  assertRefusal(await server.http('GET', `/api/matches/${match}`), 503, 'unavailable');
}

const RUINS = {
  'a ruined schema': (server) => corruptPage(server, 1, 100), // After the file's header.
  'a file cut short': (server) => truncateSync(server.db, statSync(server.db).size / 2),
};
for (const [name, ruin] of Object.entries(RUINS)) {
  test(`${name} stops the start with the cause, and is left as it is`, async (t) => {
    const server = await serve(t);
    await server.player();
    await server.stop();
    ruin(server);
    const before = readFileSync(server.db);
    await assert.rejects(server.start(), { status: 1, log: /daeguk\.db.*malformed/ });
    assert.ok(readFileSync(server.db).equals(before));
  });
}

test('a commit that a power cut tore is dropped whole, and the match goes on from before it', async (t) => {
  const server = await serve(t);
  const seat = await create(await server.player(), 'self');
  await seat.move('a4b4', 'a7b7');
  await server.kill();
  const log = `${server.db}-wal`;
  truncateSync(log, statSync(log).size - 1000);

  await server.start();
  const back = await watch(await server.again(seat.client), seat.match);
  assert.equal(back.state.turn, 1);
  await back.move('i7h7');
});

const MOVE = "kind = 'moved' AND side = 0";
const DAMAGE = {
  'a move from an empty point': (key) => `UPDATE journal SET text = 'e5e6' WHERE match_id = ${key} AND ${MOVE}`,
  'a move that is no move': (key) => `UPDATE journal SET text = 'z0' WHERE match_id = ${key} AND ${MOVE}`,
  'a move by a third side': (key) => `UPDATE journal SET side = 77 WHERE match_id = ${key} AND ${MOVE}`,
  'a seat on a third side': (key) => `UPDATE seats SET side = 77 WHERE match_id = ${key}`,
  'a missing move': (key) => `DELETE FROM journal WHERE match_id = ${key} AND ${MOVE}`,
  'a missing seat': (key) => `DELETE FROM journal WHERE match_id = ${key} AND n = 1`,
  'no journal': (key) => `DELETE FROM journal WHERE match_id = ${key}`,
  'an entry of no known kind': (key) => `UPDATE journal SET kind = 'danced' WHERE match_id = ${key} AND ${MOVE}`,
  'an ending with no result': (key) => `UPDATE journal SET kind = 'ended' WHERE match_id = ${key} AND ${MOVE}`,
  'too long a takeback': (key) => `UPDATE journal SET kind = 'rewound', number = 9 WHERE match_id = ${key} AND ${MOVE}`,
  'an unknown set-up': (key) => `UPDATE journal SET text = 'xxxx' WHERE match_id = ${key} AND kind = 'seated'`,
  'an unknown game': (key) => `UPDATE matches SET game = 'tag' WHERE id = ${key}`,
  'unknown rules': (key) => `UPDATE matches SET rules = 'house' WHERE id = ${key}`,
  'an unreadable position': (key) => `UPDATE matches SET position = '9/9' WHERE id = ${key}`,
};

test('a match with damaged rows is unavailable, and the others go on', async (t) => {
  const server = await serve(t);
  const players = await server.players(2);
  const sound = await twoMoves(players);
  const damaged = await Promise.all(Object.keys(DAMAGE).map(() => twoMoves(players)));
  await server.stop();
  const statements = Object.values(DAMAGE).map((damage, index) => damage(keyOf(damaged[index])));
  sql(server, statements.join(';'));

  await server.start();
  const cho = await server.again(players[0]);
  for (const [index, name] of Object.keys(DAMAGE).entries()) {
    await t.test(name, async () => {
      await assertUnavailable(server, cho, damaged[index]);
      assert.ok(server.log.includes(damaged[index]), 'the log does not name the match');
    });
  }
  await (await watch(cho, sound)).move('i4h4');
  assert.equal((await server.http('GET', '/healthz')).status, 200);
});

test('a ruined page costs only the matches that are on it', async (t) => {
  const server = await serve(t, { 'rate-limits': 'off' });
  const players = await server.players(2);
  const first = await twoMoves(players);
  const later = await Promise.all(Array.from({ length: 100 }, () => twoMoves(players)));
  await server.stop();
  // Journals lie in the order that their matches were made, so the first leaf has the first match's.
  const firstLeaf = "SELECT pageno FROM dbstat WHERE name = 'journal' AND pagetype = 'leaf' ORDER BY path LIMIT 1";
  corruptPage(server, Number(sql(server, firstLeaf)));

  await server.start();
  const cho = await server.again(players[0]);
  await assertUnavailable(server, cho, first);
  assert.match(server.log, /malformed/);
  // Asked all at once, these are read in the same transactions as the damaged one.
  const sound = later.slice(50);
  await Promise.all(
    sound.flatMap((match) => [
      cho.refused('unavailable', 'watch', { match: first }),
      cho.ok('move', { match, turn: 2, move: 'i4h4' }),
    ]),
  );
});
