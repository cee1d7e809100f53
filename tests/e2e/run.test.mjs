// The `./run` script, in a folder of its own where stubs for apt and CMake record what is asked of them.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';

import { ROOT } from './support/server.mjs';

const REAL_TOOLS = ['awk', 'bash', 'cat', 'dirname', 'env', 'grep', 'nproc', 'readlink', 'sed'];
const STUBS = {
  'apt-get': '',
  'dpkg-query': '[[ " $LACKING " == *" ${!#} "* ]] || echo installed',
  sudo: '"$@"',
  cmake: 'echo "noise from the build"',
  node: 'echo "${NODE_VERSION:-v22.1.0}"',
  ...Object.fromEntries(['g++', 'ninja', 'npm', 'pkg-config'].map((name) => [name, ''])),
};

function sandbox(t, without = []) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'daeguk run ')));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const at = (...parts) => path.join(folder, ...parts);
  const script = (file, body) => fs.writeFileSync(file, `#!/usr/bin/env bash\n${body}\n`, { mode: 0o755 });

  for (const name of ['bin', 'clone/build', 'elsewhere']) fs.mkdirSync(at(name), { recursive: true });
  fs.copyFileSync(path.join(ROOT, 'run'), at('clone/run'));
  script(at('clone/build/daeguk'), 'printf "%s\\n" "$$" "$PWD" "$@"');
  for (const name of REAL_TOOLS) {
    fs.symlinkSync(execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim(), at('bin', name));
  }
  for (const [name, body] of Object.entries(STUBS)) {
    if (!without.includes(name)) script(at('bin', name), `echo "${name} $*" >>"$CALLS"\n${body}`);
  }

  const run = (args, env) => {
    fs.writeFileSync(at('calls'), '');
    const options = { cwd: at('elsewhere'), env: { PATH: at('bin'), CALLS: at('calls'), ...env }, encoding: 'utf8' };
    return { ...spawnSync(at('clone/run'), args, options), calls: fs.readFileSync(at('calls'), 'utf8') };
  };
  return { at, run };
}

test("./run becomes the server, in the caller's folder and with the caller's flags", (t) => {
  const { at, run } = sandbox(t);
  const { pid, stdout } = run(['--db', 'my games.db']);
  assert.deepEqual(stdout.trimEnd().split('\n'), [String(pid), at('elsewhere'), 'serve', '--db', 'my games.db']);
});

test('./run installs what is lacking, says so, and leaves the rest alone', (t) => {
  const { status, stderr, calls } = sandbox(t, ['ninja']).run(['build'], { LACKING: 'libcctz-dev nodejs doctest-dev' });
  assert.equal(status, 0);
  assert.match(stderr, /^run: installing ninja-build (libboost\S+ )?libcctz-dev$/m);
  assert.match(calls, /^apt-get install .*--yes ninja-build (libboost\S+ )?libcctz-dev$/m);
});

test('./run configures again only when an option has changed', (t) => {
  const { at, run } = sandbox(t);
  fs.writeFileSync(at('clone/build/cmake_install.cmake'), '');
  fs.writeFileSync(at('clone/build/CMakeCache.txt'), 'CMAKE_BUILD_TYPE:STRING=Release\nDAEGUK_WEB:BOOL=ON\n');
  assert.doesNotMatch(run(['build', '-DDAEGUK_WEB=ON']).calls, /^cmake -S/m);
  assert.match(run(['build', '-DDAEGUK_WEB=OFF']).calls, /^cmake -S .* -DDAEGUK_WEB=OFF$/m);
});

test('./run says what it cannot do', (t) => {
  const failures = [
    [sandbox(t, ['apt-get', 'ninja']).run([]), /no apt.*ninja-build .*libsqlite3-dev/],
    [sandbox(t).run([], { NODE_VERSION: 'v16.0.0' }), /v16.0.0, and Node 18/],
    [sandbox(t).run(['tset']), /unknown command 'tset'/],
  ];
  for (const [{ status, stdout, stderr }, cause] of failures) {
    assert.deepEqual([status > 0, stdout], [true, '']);
    assert.match(stderr, cause);
  }
});
