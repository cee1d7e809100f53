// `cmake --install`, and examples/cpp-rules as a project outside the checkout, by each of its two routes.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { ROOT } from '../e2e/support/server.mjs';
import { BUILD, outside, read, run, VERSION } from './support.mjs';

function example(t) {
  const project = outside(t);
  cpSync(path.join(ROOT, 'examples/cpp-rules'), project, { recursive: true });
  return project;
}

const configure = (project, ...options) => run(project, 'cmake', '-B', 'build', '-G', 'Ninja', ...options);

function buildAndReferee(project) {
  run(project, 'cmake', '--build', 'build');
  const referee = (...args) => run(project, 'build/referee', ...args);
  assert.match(referee('janggi', 'a4b4', 'a7b7'), /\/1pp1p1p1p\/9\/9\/1PP1P1P1P\/.* w /);
  assert.throws(() => referee('janggi', 'b3b8'), { status: 1, stderr: 'b3b8: a cannon cannot capture a cannon\n' });
  // Without this flag, a client's alkkagi shots could end elsewhere than the server's.
  const commands = run(project, 'ninja', '-C', 'build', '-t', 'commands', 'referee');
  assert.match(commands, /-ffp-contract=off .* -o CMakeFiles\/referee\.dir\//);
}

test('find_package gives the installed rules, wherever they are moved to', (t) => {
  const folder = outside(t);
  run(folder, 'cmake', '--install', BUILD, '--component', 'rules', '--prefix', 'first');
  run(folder, 'mv', 'first', 'second place');
  const prefix = path.join(folder, 'second place');
  assert.throws(() => run(prefix, 'grep', '-rlIF', path.join(ROOT, 'shared-rules'), '.'), { status: 1 });
  assert.ok(!existsSync(path.join(prefix, 'bin')), 'the rules came with the server');

  // With every header, to show that none needs a file that was left behind.
  const project = example(t);
  const headers = run(ROOT, 'find', 'shared-rules', '-name', '*.hpp', '!', '-path', '*/wasm/*').split('\n');
  appendFileSync(path.join(project, 'referee.cpp'), headers.map((name) => `#include "${name}"\n`).join(''));
  configure(project, `-DCMAKE_PREFIX_PATH=${prefix}`);
  buildAndReferee(project);
});

test('a project that asks for version 0.1 finds this one, and one that asks for a later one does not', (t) => {
  const project = outside(t);
  run(project, 'cmake', '--install', BUILD, '--component', 'rules', '--prefix', 'prefix');
  const find = (version) => {
    const lines = [
      'cmake_minimum_required(VERSION 3.22)',
      'project(finder LANGUAGES CXX)',
      `find_package(daeguk ${version} REQUIRED NO_DEFAULT_PATH PATHS prefix)`,
      'message(STATUS "found ${daeguk_VERSION}")',
    ];
    writeFileSync(path.join(project, 'CMakeLists.txt'), lines.join('\n'));
    return /^-- found (.*)$/m.exec(configure(project))[1];
  };
  assert.equal(find('0.1'), VERSION);
  assert.throws(() => find('999'), { stderr: /compatible\s+with\s+requested\s+version/ });
});

test("FetchContent builds the rules with none of the server's needs, and leaves the project its own settings", (t) => {
  // A repository of the working tree, which may not be committed yet.
  const origin = outside(t);
  for (const name of ['CMakeLists.txt', 'cmake', 'packaging', 'protocol', 'server', 'shared-rules', 'web']) {
    const filter = (file) => path.basename(file) !== 'node_modules';
    cpSync(path.join(ROOT, name), path.join(origin, name), { recursive: true, filter });
  }
  writeFileSync(path.join(origin, 'no-settings'), '');
  const git = (...args) => run(origin, 'env', `GIT_CONFIG_GLOBAL=${origin}/no-settings`, 'git', ...args);
  git('init');
  git('add', '.');
  git('-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '--message', 'The working tree');

  const project = example(t);
  const quickly = ['-DCMAKE_UNITY_BUILD=ON', '-DCMAKE_UNITY_BUILD_BATCH_SIZE=0'];
  configure(project, `-DRULES_URL=${pathToFileURL(origin)}`, `-DRULES_TAG=${git('rev-parse', 'HEAD')}`, ...quickly);
  const cache = read(project, 'build/CMakeCache.txt');
  assert.doesNotMatch(cache, /^(Boost|SQLite3|OPENSSL|nlohmann|PKG_CONFIG|DAEGUK_NODE|DAEGUK_WASM|CPACK)/m);
  assert.match(cache, /^CMAKE_BUILD_TYPE:STRING=$/m);
  buildAndReferee(project);
  run(project, 'cmake', '--install', 'build', '--prefix', 'installed');
  assert.ok(!existsSync(path.join(project, 'installed')), "the rules added to the project's install");
});

test("cmake --install points the service at its prefix, and keeps an operator's settings", (t) => {
  const prefix = outside(t);
  const install = () => run(prefix, 'cmake', '--install', BUILD, '--component', 'server', '--prefix', prefix);
  install();
  const unit = read(prefix, 'lib/systemd/system/daeguk.service');
  const [, program, settings] = /^ExecStart="(.+)" serve --config "(.+)"$/m.exec(unit);
  assert.deepEqual([program, settings], [`${prefix}/bin/daeguk`, `${prefix}/etc/daeguk/daeguk.toml`]);
  assert.equal(run(prefix, program, '--version'), `daeguk ${VERSION}`);
  assert.ok(existsSync(/^Documentation=file:(.+)$/m.exec(unit)[1]));
  assert.deepEqual(readdirSync(prefix).sort(), ['bin', 'etc', 'lib', 'share']);

  assert.equal(read(settings), read(ROOT, 'packaging/daeguk.toml'));
  writeFileSync(settings, 'clock-main = 300\n');
  install();
  assert.equal(read(settings), 'clock-main = 300\n');
});
