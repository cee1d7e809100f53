// The search's node count on the bench's positions. Only a change that is meant to alter the search may move it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { BINARY } from '../e2e/support/server.mjs';

test("the search's fingerprint has not moved", () => {
  const output = execFileSync(BINARY, ['bench', '--alone', '--perft-depth', '1'], { encoding: 'utf8' });
  assert.equal(output.trimEnd().split('\n').at(-1), 'fingerprint 1577279');
});
