// A real nginx, with all of its files in one folder.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { freePort } from './ports.mjs';
import { eventually } from './waiting.mjs';

/** Runs until the test `t` ends. `http` is the inside of that block, and may listen only on loopback. */
export async function startNginx(t, folder, http) {
  assert.doesNotMatch(http, /^\s*listen (?!127\.0\.0\.1:)/m);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    path.join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events { worker_connections 8192; }
     http { access_log off; ${folders.join(' ')}\n${http} }`,
  );

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf'], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  t.after(() => nginx.kill('SIGKILL'));
  const log = nginx.stderr.toArray();
  await once(nginx, 'spawn');
  // It writes that file once it listens.
  await eventually('nginx to start', () => nginx.exitCode !== null || existsSync(path.join(folder, 'nginx.pid')));
  if (nginx.exitCode !== null) assert.fail(`nginx did not start: ${await log}`);
}

/** The URL of a proxy that gives each connection to the next server that takes it. */
export async function roundRobin(t, servers) {
  const port = await freePort();
  await startNginx(
    t,
    servers[0].folder,
    `upstream all { ${servers.map((server) => `server 127.0.0.1:${server.port} max_fails=0;`).join(' ')} }
     server {
       listen 127.0.0.1:${port};
       proxy_http_version 1.1;
       proxy_set_header Upgrade $http_upgrade;
       proxy_set_header Connection upgrade;
       location / { proxy_pass http://all; }
     }`,
  );
  return `http://127.0.0.1:${port}`;
}
