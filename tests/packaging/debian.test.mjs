// The .deb, unpacked outside the checkout. service.sh installs it for real, under systemd.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { Daeguk } from '../e2e/support/daeguk.mjs';
import { beat } from '../e2e/support/seat.mjs';
import { BUILD, outside, read, run, VERSION } from './support.mjs';

const SETTINGS = 'etc/daeguk/daeguk.toml';

test('the .deb', { skip: !existsSync('/etc/debian_version') && 'this is not a Debian system' }, async (t) => {
  const folder = outside(t);
  run(BUILD, 'cpack', '-G', 'DEB', '-B', folder);
  const deb = readdirSync(folder).find((name) => name.startsWith(`daeguk_${VERSION}_`) && name.endsWith('.deb'));
  run(folder, 'dpkg-deb', '--raw-extract', deb, 'root');
  const root = path.join(folder, 'root');
  const binary = path.join(root, 'usr/bin/daeguk');
  const start = (subtest, config) => Object.assign(new Daeguk(subtest, { config }), { binary }).start();

  await t.test('serves the page and a match, with its own settings file', async (t) => {
    const server = await start(t, path.join(root, SETTINGS));
    assert.match((await server.exchange('GET', '/')).text, /<!doctype html>/i);
    await beat(...(await server.players(2)));
    assert.equal((await server.get('/api/leaderboard')).total, 2);
  });

  await t.test('depends on the package of each library that the program links, and on the time zones', () => {
    const depends = run(folder, 'dpkg-deb', '--field', deb, 'Depends').split(', ');
    const names = depends.map((entry) => entry.split(' ')[0]);
    const libraries = [...run(root, 'objdump', '-p', binary).matchAll(/NEEDED +(\S+)/g)].map(([, name]) => name);
    assert.ok(libraries.includes('libsqlite3.so.0'));
    const files = run(root, 'dpkg-query', '--search', ...libraries.map((name) => `*/${name}`)).split('\n');
    for (const library of libraries) {
      const owners = files.filter((line) => line.endsWith(`/${library}`)).map((line) => line.split(':')[0]);
      // A dependency may be on a name that a package provides.
      const known = run(root, 'dpkg-query', '--show', '--showformat', '${Package} ${Provides} ', ...owners);
      assert.ok(known.split(/,? /).some((name) => names.includes(name)), `none of ${names} has ${library}`);
    }
    assert.ok(names.includes('tzdata'));
  });

  await t.test('has a service that runs its program on its settings, which an upgrade keeps', () => {
    const unit = read(root, 'usr/lib/systemd/system/daeguk.service');
    assert.ok(unit.includes(`\nExecStart="/usr/bin/daeguk" serve --config "/${SETTINGS}"\n`));
    assert.equal(read(root, 'DEBIAN/conffiles'), `/${SETTINGS}\n`);
    const state = /^StateDirectory=(.+)$/m.exec(unit)[1];
    assert.match(read(root, SETTINGS), new RegExp(`^db = "/var/lib/${state}/`, 'm'));
  });

  await t.test("shows in its settings file only settings that exist, with the server's own defaults", async (t) => {
    const uncommented = read(root, SETTINGS).replace(/^#(?!tls-|[\w-]+-file)(?=\w)/gm, '');
    writeFileSync(path.join(folder, 'all.toml'), uncommented);
    await start(t, path.join(folder, 'all.toml'));

    const help = run(root, binary, 'serve', '--help');
    for (const [, name, value] of read(root, SETTINGS).matchAll(/^#([\w-]+) = "?(.*?)"?$/gm)) {
      const option = new RegExp(`^ +--${name} \\S+(?: \\[(.*?)\\])?`, 'm').exec(help);
      assert.ok(option, `there is no setting ${name}`);
      assert.equal(value, option[1] ?? value, name);
    }
  });

  await t.test("carries the notices of others' code, and nothing for developers", () => {
    const copyright = read(root, 'usr/share/doc/daeguk/copyright');
    for (const work of [/CLI11/, /Niels Lohmann/, /spdlog/, /preact/, /Rich Felker/, /Open Font License/i]) {
      assert.match(copyright, work);
    }
    assert.doesNotMatch(run(folder, 'dpkg-deb', '--contents', deb), /\.(a|hpp|cmake)$/m);
  });
});
