// SIGKILL at seeded moments, while 20 matches are played as fast as the server goes. KILLS says how many times.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { generateGames } from '../e2e/support/janggi-oracle.mjs';
import { Replayer } from '../e2e/support/replayer.mjs';
import { seeded } from '../referee/referee.mjs';

const KILLS = Number(process.env.KILLS ?? 6);
// About 350 moves a kill, so that SQLite's checkpoints are among the moments.
const GAMES = Math.max(20, 3 * KILLS);

test(`${KILLS} SIGKILLs under load lose no move and no result`, async (t) => {
  const server = await serve(t, { 'rate-limits': 'off', 'wins-per-day': GAMES });
  const games = generateGames(GAMES, KILLS);
  const moves = games.flatMap((game) => game.moves).length;
  // One kill in the first half of each equal stretch, so that no two fall on the same process.
  const stretch = Math.floor(moves / KILLS);
  const offsets = Array.from({ length: Math.floor(stretch / 2) }, (_, offset) => offset + 1);
  const { pick } = seeded(KILLS);
  const killAt = Array.from({ length: KILLS }, (_, kill) => kill * stretch + pick(offsets));

  const replayer = new Replayer(server, killAt);
  await replayer.playRound(games.map((game) => ({ game, players: { cho: 'cho', han: 'han' } })));
  await replayer.checkStored();
  assert.deepEqual([replayer.acknowledged, replayer.kills], [moves, KILLS]);

  const winsOf = (side) => games.filter(({ result }) => result.winner === side).length;
  const { entries } = await server.get('/api/leaderboard');
  assert.deepEqual(Object.fromEntries(entries.map(({ nickname, wins, losses }) => [nickname, [wins, losses]])), {
    cho: [winsOf('cho'), winsOf('han')],
    han: [winsOf('han'), winsOf('cho')],
  });

  await server.kill();
  assert.equal(String(execFileSync('sqlite3', [server.db, 'PRAGMA integrity_check; PRAGMA foreign_key_check'])), 'ok\n');
  t.diagnostic(`${GAMES} games, ${moves} moves; the kills caught ${replayer.storedUnanswered} stored but not yet answered`);
});
