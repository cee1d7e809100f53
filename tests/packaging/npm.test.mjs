// The npm tarball, installed in a project outside the checkout. The programs are those of its README.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createReadStream, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { ROOT } from '../e2e/support/server.mjs';
import { launch } from '../web/support/browser.mjs';
import { BUILD, outside, read, run, VERSION } from './support.mjs';

// Its imports must resolve to real types: with `any`, the error that it expects would not come.
const MISUSE = `import { type Connection, loadRules } from 'daeguk';
// @ts-expect-error
export const move = (connection: Connection) => connection.request('move', { match: 'a', move: 'a4b4' });
// @ts-expect-error
export const open = async () => (await loadRules()).open({ game: 7 });
`;

function install(project) {
  run(ROOT, 'cmake', '--build', BUILD, '--target', 'npm_package');
  writeFileSync(path.join(project, 'package.json'), '{"type":"module"}');
  const tarball = path.join(BUILD, `daeguk-${VERSION}.tgz`);
  run(project, 'npm', 'install', '--offline', '--no-audit', '--cache', 'cache', tarball);
  // What the README's reader would install beside it.
  mkdirSync(path.join(project, 'node_modules/@types'));
  for (const name of ['ws', '@types/ws']) {
    symlinkSync(path.join(ROOT, 'node_modules', name), path.join(project, 'node_modules', name));
  }
}

/** Serves the folder's files as they are, and an empty page at `/`. */
async function serveFolder(t, folder) {
  const server = http.createServer(({ url }, response) => {
    if (url === '/') return response.setHeader('content-type', 'text/html').end();
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'application/octet-stream');
    const file = createReadStream(path.join(folder, url));
    return file.on('error', () => response.writeHead(404).end()).pipe(response);
  });
  t.after(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

test('the npm tarball', async (t) => {
  const project = outside(t);
  install(project);
  const installed = path.join(project, 'node_modules/daeguk');
  const [rules, client] = [...read(installed, 'README.md').matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  const server = await serve(t);

  await t.test('has types that hold under strict TypeScript', () => {
    const programs = {
      'rules.ts': rules,
      'client.ts': client.replace(':8080', `:${server.port}`),
      'misuse.ts': MISUSE,
    };
    for (const [name, code] of Object.entries(programs)) writeFileSync(path.join(project, name), code);
    const options = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--skipDefaultLibCheck'];
    run(project, path.join(ROOT, 'node_modules/.bin/tsc'), ...options, ...Object.keys(programs));
  });

  await t.test('has the rules, with the notice of what is linked into them', () => {
    const promised = [...rules.matchAll(/; \/\/ (.+)/g)].map(([, output]) => output);
    assert.deepEqual(run(project, process.execPath, 'rules.js').split('\n'), promised);
    assert.match(read(installed, 'NOTICE'), /Rich Felker/);
  });

  await t.test('plays against a server', async () => {
    const [match, ...moves] = run(project, process.execPath, 'client.js').split(' ');
    assert.deepEqual([moves.length, moves[0]], [2, 'a4b4']);
    assert.deepEqual((await server.get(`/api/matches/${match}`)).moves, moves);
  });

  await t.test('works in a browser with no bundler, from another origin', async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(await serveFolder(t, installed));
    const entry = JSON.parse(read(installed, 'package.json')).exports['.'].default;
    const visit = async ([module, url]) => {
      const { Connection, loadRules } = await import(module);
      const { nickname } = await new Connection({ url }).claim('별빛');
      return [nickname, (await loadRules()).look({ game: 'janggi', rules: 'standard' }).to_move];
    };
    assert.deepEqual(await page.evaluate(visit, [entry.slice(1), server.socketUrl]), ['별빛', 'cho']);
  });
});
