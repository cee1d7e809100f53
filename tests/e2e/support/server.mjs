// Runs the real `daeguk serve` on loopback with a database of its own, and kills and restarts it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { within } from './waiting.mjs';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const BINARY = path.resolve(ROOT, process.env.DAEGUK_BUILD_DIR ?? 'build', 'daeguk');

// A developer's own DAEGUK_* settings must not reach a server under test.
const ENVIRONMENT = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('DAEGUK_')));

// Most tests win their matches by an early resignation. It is a variable, since an older release would refuse the flag.
const DEFAULTS = { DAEGUK_SHORT_WINS_PER_DAY: '1000000' };

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export class Server {
  binary = BINARY;
  folder = mkdtempSync(path.join(tmpdir(), 'daeguk-'));
  db = path.join(this.folder, 'daeguk.db');
  /** Set once it listens: the port, `http://127.0.0.1:PORT` and `ws://127.0.0.1:PORT/ws`. */
  port;
  url;
  socketUrl;
  /** Standard output and standard error of the latest process. */
  output = '';
  log = '';

  #settings;
  #env;
  #child;
  #exit;

  /** `settings` are flags without their dashes, such as `{ 'max-rooms': 2 }`; undefined leaves one out. */
  constructor(settings = {}, env = {}) {
    this.#settings = { listen: '127.0.0.1:0', db: this.db, ...settings };
    this.#env = env;
  }

  get pid() {
    return this.#child.pid;
  }

  /** Resolves once it listens. If it exits first, the error has its `status` and `log`. */
  async start(changes = {}) {
    const flags = Object.entries({ ...this.#settings, ...changes })
      .filter(([, value]) => value !== undefined)
      .flatMap(([name, value]) => [`--${name}`, String(value)]);
    this.#spawn(flags);
    this.url = await within(this.#address(), 'the server to listen');
    this.port = Number(new URL(this.url).port);
    this.socketUrl = `${this.url.replace('http', 'ws')}/ws`;
    return this;
  }

  /** Sends the signal, and resolves to `{ status, signal }` once the process is gone. */
  async stop(signal = 'SIGTERM') {
    const child = this.#child;
    this.#child = undefined;
    child.kill(signal);
    return within(this.#exit, `the server to end on ${signal}`);
  }

  kill() {
    return this.stop('SIGKILL');
  }

  /** SIGKILL, then a new process on the same database. */
  async restart({ samePort = false, settings = {} } = {}) {
    if (this.#child) await this.kill();
    return this.start(samePort ? { listen: `127.0.0.1:${this.port}`, ...settings } : settings);
  }

  /** Ends it and removes its files. Fails if it had crashed, or cannot stop cleanly. */
  async dispose() {
    const child = this.#child;
    try {
      if (child) assert.deepEqual(await this.stop(), { status: 0, signal: null }, `the server failed:\n${this.log}`);
    } finally {
      child?.kill('SIGKILL');
      rmSync(this.folder, { recursive: true, force: true });
    }
  }

  #spawn(flags) {
    const child = spawn(this.binary, ['serve', ...flags], {
      cwd: this.folder,
      env: { ...ENVIRONMENT, ...DEFAULTS, ...this.#env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.output = this.log = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (this.output += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (this.log += text));
    running.add(child);
    this.#child = child;
    this.#exit = once(child, 'close').then(([status, signal]) => {
      running.delete(child);
      return { status, signal };
    });
  }

  #address() {
    const child = this.#child;
    return new Promise((resolve, reject) => {
      let url;
      child.stdout.on('data', () => {
        url ??= /^listening on (https?:\S+)\n/m.exec(this.output)?.[1];
        if (url) resolve(url);
      });
      this.#exit.then(({ status }) => {
        if (url) return;
        this.#child = undefined;
        reject(Object.assign(new Error(`the server exited with ${status}:\n${this.log}`), { status, log: this.log }));
      }, reject);
    });
  }
}

/** A running server that is disposed of when the test `t` ends. */
export function startServer(t, settings, env) {
  const server = new Server(settings, env);
  t.after(() => server.dispose());
  return server.start();
}
