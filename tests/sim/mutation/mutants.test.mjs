// The mutation test is too slow for CI, so this keeps its mutants from going stale as the server's source changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { MUTANTS, mutatedSource } from './mutants.mjs';

for (const mutant of MUTANTS) {
  test(`the mutant "${mutant.name}" matches one place in its file`, () => {
    assert.doesNotThrow(() => mutatedSource(mutant));
  });
}

test('a mutant is stale if its file is missing, or has its pattern never or more than once', () => {
  const [mutant] = MUTANTS;
  assert.throws(() => mutatedSource({ ...mutant, file: 'server/missing.cpp' }), { code: 'ENOENT' });
  assert.throws(() => mutatedSource({ ...mutant, pattern: 'no source has this text' }), /has it 0 times/);
  assert.throws(() => mutatedSource({ ...mutant, pattern: ';' }), /must have this once/);
});
