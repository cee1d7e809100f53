// What an operator can look at: the listings of `daeguk admin`, and the dashboard's metrics.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { onBothDatabases } from './support/host.mjs';
import { beat, create, play, sitDown } from './support/seat.mjs';
import { BINARY, ROOT } from './support/server.mjs';
import { eventually } from './support/waiting.mjs';

onBothDatabases((start) => {
  test('who is online, the live matches and a player are listed, as a table or as JSON', async (t) => {
    const [one, two] = await start(t, { 'admin-socket': 'socket' });
    const admin = (...words) => execFileSync(BINARY, ['admin', '--socket', 'socket', ...words], { cwd: one.folder, env: {}, encoding: 'utf8' });
    const json = (...words) => JSON.parse(admin(...words, '--json'));
    const [kim, lee] = [await one.player('김철수'), await two.player('lee')];
    await beat(kim, lee);
    const seats = await sitDown(kim, lee);
    await play(seats, 'a4b4');
    const waiting = await create(kim, 'friend', { to: 'lee' });

    await eventually('both to be online', () => json('online').total === 2);
    assert.equal(admin('online'), 'ID  KIND    NICKNAME\n1   person  김철수\n2   person  lee\n2 online\n');
    assert.deepEqual(json('matches').matches.map(({ match, moves_made: made }) => [match, made]), [[waiting.match, 0], [seats[0].match, 1]]);
    assert.match(admin('matches'), new RegExp(`^${waiting.match}  janggi  0 .* 김철수 vs lee \\(invited\\)$`, 'm'));
    const { online, finished_matches: finished, live_matches: live } = json('player', 'LEE');
    assert.deepEqual([online, finished, live], [true, 1, [seats[0].match]]);
    assert.match(admin('player', 'lee'), /^finished matches +1$/m);
  });
});

test("every query of the Grafana dashboard is of the server's metrics", async (t) => {
  const server = await serve(t);
  const [cho] = await sitDown(...(await server.players(2)));
  await cho.refused('illegal-move', 'move', { turn: 0, move: 'a1a9' });
  const metrics = await server.get('/metrics');
  const { panels } = JSON.parse(readFileSync(path.join(ROOT, 'packaging/grafana-dashboard.json'), 'utf8'));
  for (const { expr } of panels.flatMap(({ targets }) => targets)) {
    const [name] = expr.match(/\w+(?=\{)/);
    const label = /by \((\w+)\)/.exec(expr)?.[1];
    assert.match(metrics, new RegExp(label && label !== 'instance' ? `^${name}\\{${label}=` : `^${name} `, 'm'), expr);
  }
  assert.match(metrics, /^daeguk_matches_in_play\{game="janggi"\} 1$/m);
  assert.equal(await server.metric('daeguk_players_online'), 2);
  assert.ok((await server.metric('process_resident_memory_bytes')) > 2 ** 20 && (await server.metric('process_cpu_seconds_total')) > 0);
});
