// Our janggi against known cases and real games, if their folder lies beside the checkout.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { URL } from 'node:url';

import { startDriver } from './table-driver.mjs';

const folder = new URL('../../../shared/data/', import.meta.url);
const skip = !existsSync(folder) && '../shared/data is absent';
const recordsIn = (file) => readFileSync(new URL(file, folder), 'utf8').trim().split('\n').map((line) => JSON.parse(line));

// Returns the table after the last move.
async function replay(driver, start, moves, onEarlyEnd) {
  let table = await driver.open('janggi', start);
  for (const move of moves) {
    if (table.outcome) onEarlyEnd();
    table = await driver.play(move);
    assert.equal(table.error, undefined, `${move} is refused`);
  }
  return table;
}

test('every known case has its legal moves or its ending', { skip }, async (t) => {
  const driver = await startDriver();
  t.after(driver.close);
  for (const { name, position, moves, legal, ends } of recordsIn('janggi-cases.jsonl')) {
    await t.test(name, async () => {
      const table = await replay(driver, { position }, moves, () => assert.fail('the game ended early'));
      const { outcome, score } = table;
      assert.deepEqual(outcome && { winner: outcome.winner, reason: outcome.reason, score }, ends ?? null);
      if (legal) assert.deepEqual(table.legal.sort(), legal.sort());
    });
  }
});

test('every move of the real games is legal, past our endings too, and their mates are mates', { skip }, async (t) => {
  const driver = await startDriver();
  t.after(driver.close);
  const playedOn = new Set();
  for (const game of recordsIn('janggi-games.jsonl')) {
    const setups = [game.setup.cho, game.setup.han];
    assert.equal((await driver.open('janggi', { setups })).position, game.position);
    const table = await replay(driver, { setups }, game.moves, () => playedOn.add(game));
    assert.equal(table.outcome?.reason === 'checkmate', game.checkmate, table.position);
  }
  t.diagnostic(`${playedOn.size} games play on past one of our endings`);
});
