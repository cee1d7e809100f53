// The check of explanations must be able to fail.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { MATE_IN_ONE, START } from '../e2e/support/positions.mjs';
import { faultIn } from './claims.mjs';

const claim = (kind, line, more) => ({ kind, line, taken: [], given: [], targets: [], ...more });

test('a true claim is confirmed, and a false one is not', () => {
  const blunder = { rules: 'standard', position: START, moves: ['a4b4'], move: 'a7b7' };
  const line = ['a7b7', 'a1a10'];
  assert.equal(faultIn(claim('loses', line, { taken: ['r'] }), blunder), null);
  assert.equal(faultIn(claim('loses', line, { taken: ['n'] }), blunder), 'other pieces are taken');
  assert.equal(faultIn(claim('wins', line, { taken: ['R'] }), blunder), 'other pieces are taken');
  assert.equal(faultIn(claim('allows-fork', line, { taken: ['r'], targets: ['r', 'k'] }), blunder), 'it is no fork');
  const mate = (move) => faultIn(claim('mates', [move], { mate_in: 1 }), { rules: 'standard', position: MATE_IN_ONE, moves: [], move });
  assert.deepEqual([mate('b1b10'), mate('a9a10')], [null, 'it is no such mate']);
});
