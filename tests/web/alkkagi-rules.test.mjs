// Alkkagi's physics as the page has it, against the server's.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { seeded } from '../referee/referee.mjs';
import { startDriver } from '../referee/table-driver.mjs';
import { load, loadRules } from './support/source.mjs';

const rules = await loadRules();
const { aimOfMove, bearingOf, moveOf, stonesOf, turnOf } = await load('games/alkkagi/shots.ts');
const { stonesAt } = await load('games/alkkagi/frames.ts');

const HUNDRED = Array.from({ length: 100 }, (_, index) => index + 1);

/** At another stone, more or less, since a shot at random seldom hits one. */
function someShot(state, random) {
  const stone = random.pick(stonesOf(state, state.to_move));
  const target = random.pick(state.stones.filter((other) => other !== stone));
  const bearing = bearingOf(stone, target) + (random.pick(HUNDRED) - 50) / 10;
  return moveOf({ stone: stone.number, bearing, power: random.pick(HUNDRED) / 100 });
}

/** A seeded game in WebAssembly: its start, and each shot with its motion and the states around it. */
function playOut(seed) {
  const random = seeded(seed);
  const start = { game: 'alkkagi', rules: ['5', '7', '9'][seed % 3] };
  const table = rules.open(start);
  const shots = [];
  for (let before = table.state(); !before.outcome; before = shots.at(-1).after) {
    const move = someShot(before, random);
    table.play(move);
    shots.push({ before, move, motion: table.motion(), after: table.state() });
  }
  table.close();
  return { start, shots };
}

test('the WebAssembly and native builds agree bit for bit on 10,000 shots', async (t) => {
  const native = await startDriver();
  t.after(native.close);
  let compared = 0;
  let contacts = 0;
  for (let seed = 0; compared < 10_000; seed++) {
    const { start, shots } = playOut(seed);
    const [, ...answers] = await Promise.all([
      native.open('alkkagi', start),
      ...shots.map(({ move }) => native.play(move)),
    ]);
    for (const [index, { after, motion }] of shots.entries()) {
      // A position's text holds every bit of each coordinate.
      assert.equal(answers[index].position, after.position);
      contacts += motion.frames.impacts.length;
    }
    compared += shots.length;
  }
  assert.ok(contacts > 5000, `only ${contacts} contacts`);
});

test('the drawn stones start where they stood, never jump, and end where the rules put them', () => {
  const near = (a, b, within) => Math.hypot(a.x - b.x, a.y - b.y) <= within;
  for (const { before, after, motion } of [0, 1, 2].flatMap((seed) => playOut(seed).shots)) {
    let drawn = stonesAt(before.stones, motion.frames, 0);
    assert.ok(drawn.every((stone, index) => near(stone, before.stones[index], 0.01)));
    for (let ms = 5; ms < motion.ms + 5; ms += 5) {
      const next = stonesAt(before.stones, motion.frames, ms);
      assert.ok(next.every((stone, index) => near(stone, drawn[index], 8.1)));
      drawn = next;
    }
    const left = drawn.filter(({ fall = 0 }) => fall < 1 - 1e-9);
    assert.equal(left.length, after.stones.length);
    assert.ok(left.every((stone, index) => near(stone, after.stones[index], 0.01)));
  }
});

test('full power in any direction is a legal shot, and reads back as it was aimed', () => {
  const table = rules.open({ game: 'alkkagi', rules: '7' });
  for (let bearing = -179; bearing < 180; bearing++) {
    const move = moveOf({ stone: 3, bearing, power: 1 });
    assert.equal(table.objection(move), null);
    assert.equal(turnOf(aimOfMove(move), 'black'), bearing);
  }
  assert.equal(turnOf(aimOfMove('3:-100,-100'), 'white'), 45);
  table.close();
});
