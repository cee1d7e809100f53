// Settings by flag, by variable and by file.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { Daeguk, serve } from './support/daeguk.mjs';
import { create } from './support/seat.mjs';
import { BINARY } from './support/server.mjs';

const variable = (name) => `DAEGUK_${name.toUpperCase().replaceAll('-', '_')}`;

const lettersOf = (text) => text.toLowerCase().replace(/[^a-z]/g, '');

/** Ways to start a server with the same settings. */
const WAYS = {
  flag: (t, settings) => serve(t, settings),
  variable: (t, settings) => {
    const env = Object.fromEntries(Object.entries(settings).map(([name, value]) => [variable(name), String(value)]));
    return new Daeguk(t, {}, env).start(withoutFlags(settings));
  },
  file: (t, settings) => {
    const server = new Daeguk(t);
    return server.start({ ...withoutFlags(settings), config: writeConfig(server, settings) });
  },
};

const withoutFlags = (settings) => Object.fromEntries(Object.keys(settings).map((name) => [name, undefined]));

function writeConfig(server, settings) {
  const file = path.join(server.folder, 'daeguk.toml');
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`);
  writeFileSync(file, `# 대국\n${lines.join('')}`);
  return file;
}

for (const [way, start] of Object.entries(WAYS)) {
  test(`settings are taken by ${way}`, async (t) => {
    const server = await start(t, {
      listen: '127.0.0.1:0',
      db: 'other.db',
      'default-rules': 'janggi=modern',
      'clock-main': 90.5,
      'clock-increment': 2,
      'clock-byoyomi': 10,
      'clock-periods': 1,
      'trusted-proxies': '192.0.2.1,198.51.100.0/24',
      'matches-per-player': 1,
    });
    assert.ok(existsSync(path.join(server.folder, 'other.db')));

    const player = await server.player();
    const { rules, clock } = await (await create(player, 'friend')).ok('watch');
    assert.deepEqual([rules, clock], ['modern', { main: 90.5, increment: 2, byoyomi: 10, periods: 1 }]);
    const { games, default_clock: defaultClock } = await server.get('/api/games');
    assert.deepEqual([games[0].default_rules, defaultClock], [rules, clock]);
    await player.refused('rate-limited', 'create', { game: 'janggi', opponent: 'self' });
  });

  test(`a bad setting by ${way} stops the server with its name`, async (t) => {
    const bad = [
      ['listen', 'nonsense'],
      ['listen', '127.0.0.1:65536'],
      ['timezone', 'Mars/Olympus'],
      ['log-level', 'loud'],
      ['rate-limits', 'maybe'],
      ['trusted-proxies', '192.0.2.0/33'],
      ['default-rules', 'janggi=house'],
      ['default-rules', 'chess=standard'],
      ['clock-main', -1],
      ['clock-periods', 101],
      ['max-rooms', 'many'],
      ['max-rooms', -1],
      ['ping-after', 0],
    ];
    for (const [name, value] of bad) {
      const stopped = ({ status, log }) => status > 0 && lettersOf(log).includes(lettersOf(name));
      await assert.rejects(start(t, { [name]: value }), stopped, `${name} = ${value}`);
    }
  });
}

test('a flag wins over a variable, and a variable over the file', async (t) => {
  const server = new Daeguk(t, { 'clock-main': 1 }, { DAEGUK_CLOCK_MAIN: '2', DAEGUK_CLOCK_INCREMENT: '2' });
  await server.start({ config: writeConfig(server, { 'clock-main': 3, 'clock-increment': 3, 'clock-byoyomi': 3 }) });
  assert.deepEqual((await server.get('/api/games')).default_clock, { main: 1, increment: 2, byoyomi: 3, periods: 3 });
});

test('every flag is also a variable', async (t) => {
  const help = execFileSync(BINARY, ['serve', '--help'], { encoding: 'utf8' });
  const flags = [...help.matchAll(/^ +--([a-z-]+)/gm)].map(([, name]) => name);
  assert.ok(flags.length > 20);
  for (const name of flags) {
    // A secret's value is never shown.
    const log = /(secret|api-key|webhook-url)$/.test(name) ? new RegExp(name.toUpperCase().replaceAll('-', '_')) : /no\/such/;
    await assert.rejects(WAYS.variable(t, { [name]: '/no/such!\u00ad' }), { log }, name);
  }
});

test('a misspelt key, a missing file or a port in use stops the server with the cause', async (t) => {
  await assert.rejects(WAYS.file(t, { 'max-room': 5 }), { log: /max-room/ });
  await assert.rejects(serve(t, { config: 'absent.toml' }), { log: /absent\.toml/ });
  await assert.rejects(serve(t, { db: 'absent/daeguk.db' }), { log: /absent\/daeguk\.db/ });
  const { port } = await serve(t);
  await assert.rejects(serve(t, { listen: `127.0.0.1:${port}` }), { log: new RegExp(`${port}.*in use`) });
});

test('--web-root serves a folder, and nothing outside it', async (t) => {
  const server = new Daeguk(t);
  const site = path.join(server.folder, 'site');
  mkdirSync(site);
  writeFileSync(path.join(site, 'index.html'), '<h1>기원</h1>');
  await server.start({ 'web-root': site });

  const { status, headers, text } = await server.exchange('GET', '/');
  assert.deepEqual([status, headers['content-type'].split(';')[0], text], [200, 'text/html', '<h1>기원</h1>']);
  for (const target of ['/../daeguk.db', '/%2e%2e/daeguk.db', '/..%2fdaeguk.db', `/${server.db}`]) {
    assert.doesNotMatch((await server.exchange('GET', target)).text, /SQLite/);
  }
});
