// Our renju against positions that two other programs labelled alike, if their folder lies beside the checkout.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { startDriver } from './table-driver.mjs';

const file = new URL('../../../shared/data/renju-forbidden.jsonl', import.meta.url);
const skip = !existsSync(file) && '../shared/data is absent';

test('every known renju position has exactly its forbidden points', { skip }, async (t) => {
  const driver = await startDriver();
  t.after(driver.close);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  for (const { moves, forbidden } of lines.map((line) => JSON.parse(line))) {
    await driver.open('omok', { rules: 'renju' });
    const tables = await Promise.all(moves.map(driver.play));
    assert.deepEqual(tables.filter(({ error }) => error), []);
    const table = tables.at(-1);
    assert.deepEqual(Object.keys(table.forbidden).sort(), forbidden.sort(), table.position);
    assert.equal(table.legal.length, 225 - moves.length - forbidden.length);
  }
  t.diagnostic(`${lines.length} positions`);
});
