// Saving a database in a release's folder, and serving a copy of it at the moment when its answers were recorded.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { FakeClock } from '../e2e/support/faketime.mjs';

// Comments, and the lines of a newer pg_dump that psql or PostgreSQL 15.0 would refuse.
const UNPORTABLE = /^(--.*|\\(un)?restrict .*|SET transaction_timeout .*|)\n/gm;

/** Each kind of database. `empty` gives a `db` setting, which `restore` fills from the file that `save` wrote. */
export const DATABASES = {
  sqlite: {
    file: 'sqlite.sqlite3',
    empty: (server) => server.db,
    save(db, file) {
      assert.ok(!existsSync(`${db}-wal`), 'the server left a write-ahead log');
      copyFileSync(db, file);
    },
    restore: (file, db) => copyFileSync(file, db),
  },
  postgresql: {
    file: 'postgresql.sql',
    empty: (_, postgres) => postgres.emptyDatabase(),
    save(db, file) {
      const dump = execFileSync('pg_dump', ['--no-owner', '--no-privileges', '--no-comments', db], {
        encoding: 'utf8',
      });
      writeFileSync(file, dump.replace(UNPORTABLE, ''));
    },
    restore: (file, db) =>
      execFileSync('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--single-transaction', '-f', file, db]),
  },
};

export const TIMEZONE = 'Asia/Seoul';

// However slow the machine is, no set-up is chosen by default, and no clock runs before its player signs in.
const SETTINGS = { timezone: TIMEZONE, 'setup-time': 86_400, 'restart-hold': 86_400, 'rate-limits': 'off' };

/**
 * A server, not yet started, on a copy of the release's database of this kind. Its wall clock stands still at `time`,
 * so nothing lapses, no ranking's period ends and no rating's deviation widens.
 */
export async function openCopy(t, { release, kind, time, postgres }) {
  const { file, empty, restore } = DATABASES[kind];
  const clock = new FakeClock();
  clock.freezeAt(time);
  const server = new Daeguk(t, SETTINGS, clock.env);
  const db = await empty(server, postgres);
  restore(path.join(release, file), db);
  return { server, db, env: clock.env };
}
