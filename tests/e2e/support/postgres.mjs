// A PostgreSQL server of the tests' own, on loopback, and servers that share one of its databases.
import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

import { serve } from './daeguk.mjs';
import { freePort } from './ports.mjs';
import { ROOT } from './server.mjs';
import { eventually, within } from './waiting.mjs';

/** The text of a query's only value. */
export async function sql(url, query) {
  const { stdout } = await promisify(execFile)('psql', ['--no-psqlrc', '--tuples-only', '--no-align', '-c', query, url]);
  return stdout.trim();
}

export class Postgres {
  password = randomBytes(12).toString('hex');

  #folder = mkdtempSync(path.join(tmpdir(), 'daeguk-postgres-'));
  #options;
  #port;
  #child;
  #exit;
  #databases = new Set();

  /** `options` are those of the program `postgres`. */
  constructor(...options) {
    this.#options = options;
  }

  get pid() {
    return this.#child.pid;
  }

  /** Resolves once it takes connections. */
  async start() {
    this.#port ??= await freePort();
    const script = path.join(ROOT, 'tests/support/postgresql.sh');
    const words = [this.#folder, this.#port, this.password, ...this.#options];
    const child = spawn(script, words, { stdio: ['ignore', 'ignore', 'pipe'] });
    [this.#child, this.#exit] = [child, once(child, 'close')];
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    const ready = () => log.includes('ready to accept connections');
    await eventually('PostgreSQL to start', () => ready() || child.exitCode !== null);
    if (!ready()) throw new Error(`PostgreSQL did not start:\n${log}`);
    return this;
  }

  /** SIGQUIT is a crash, from which it must recover. SIGINT is a clean stop that waits for no client. */
  async stop(signal = 'SIGQUIT') {
    this.#child?.kill(signal);
    await within(this.#exit, 'PostgreSQL to stop');
  }

  /** Stops all its processes, as a stalled disk or a frozen machine would, until `work` is done. */
  async whilePaused(work) {
    process.kill(this.pid, 'SIGSTOP'); // First, so that it starts and reaps no other.
    const children = readFileSync(`/proc/${this.pid}/task/${this.pid}/children`, 'utf8').match(/\d+/g).map(Number);
    for (const pid of children) process.kill(pid, 'SIGSTOP');
    try {
      return await work();
    } finally {
      for (const pid of [...children, this.pid]) process.kill(pid, 'SIGCONT');
    }
  }

  async dispose() {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Its URL. A name that was used before is emptied, since a database is hundreds of files to make and remove. */
  async emptyDatabase(name = 'test') {
    const urlOf = (database) => `postgresql://daeguk:${this.password}@127.0.0.1:${this.#port}/${database}`;
    if (!this.#databases.has(name)) await sql(urlOf('postgres'), `CREATE DATABASE ${name}`);
    this.#databases.add(name);
    await sql(urlOf(name), 'DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    return urlOf(name);
  }

  /** So many servers on an empty database, oldest first, until the test `t` ends. Each has the database's URL as `db`. */
  async cluster(t, count, settings) {
    const db = await this.emptyDatabase();
    const nicknames = { count: 0 };
    const disposals = [];
    // Node skips a test's later hooks once one has failed, which would leave servers running.
    t.after(() => Promise.all(disposals.map((dispose) => dispose())));
    const another = async (own) => {
      const all = { db, timezone: 'UTC', ...settings, ...own };
      const server = await serve({ after: (dispose) => disposals.push(dispose) }, all);
      return Object.assign(server, { db, another, nicknames });
    };
    const servers = [];
    while (servers.length < count) servers.push(await another());
    return servers;
  }
}
