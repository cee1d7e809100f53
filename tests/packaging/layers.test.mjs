// The build's include check, on a small project of two layers.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { ROOT } from '../e2e/support/server.mjs';
import { outside, run } from './support.mjs';

function configure(t, changes) {
  const project = outside(t);
  const files = {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.22)
      project(layers LANGUAGES CXX)
      include("${ROOT}/cmake/targets.cmake")
      add_subdirectory(low)
      add_subdirectory(high)`,
    'low/CMakeLists.txt': 'daeguk_library(low SOURCES a.cpp)',
    'low/a.cpp': '#include "low/a.hpp"',
    'high/CMakeLists.txt': 'daeguk_library(high SOURCES b.cpp USES daeguk_low)',
    'high/b.cpp': '#include "low/a.hpp"',
    ...changes,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
    writeFileSync(path.join(project, name), `${text}\n`);
  }
  return run(project, 'cmake', '-G', 'Ninja', '-B', 'build');
}

test('a folder may include itself and what it links', (t) => {
  assert.match(configure(t), /Configuring done/);
});

test('a folder may not include a higher layer, nor a folder or a guarded library that it does not link', (t) => {
  assert.throws(() => configure(t, { 'low/inner/c.hpp': '#include "high/b.hpp"' }), /needs\s+a\s+higher\s+layer/);
  const unlinked = { 'high/CMakeLists.txt': 'daeguk_library(high SOURCES b.cpp)' };
  assert.throws(() => configure(t, unlinked), /needs\s+daeguk_low/);
  assert.throws(() => configure(t, { 'low/a.cpp': '#include <sqlite3.h>' }), /needs\s+SQLite::SQLite3/);
});
