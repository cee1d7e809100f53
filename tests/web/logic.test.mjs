// The client's pure logic: the board's geometry, clocks, notation and words.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { START } from '../e2e/support/positions.mjs';
import { load } from './support/source.mjs';

const { motionBetween } = await load('games/grid/grid.ts');
const { pointNear, spotOf } = await load('games/janggi/geometry.ts');
const { placementOf, pointOf } = await load('games/janggi/notation.ts');
const { clockAfter, formatClock } = await load('client/clock.ts');

test('a touch means a point within 0.62 of a cell, in any direction and either way up, and nothing beyond', () => {
  for (const flipped of [false, true]) {
    for (let index = 0; index < 90; index++) {
      const point = pointOf(index % 9, Math.floor(index / 9));
      const { x, y } = spotOf(point, flipped);
      const diagonally = (cells, across, down) =>
        pointNear({ x: x + across * cells * 100 * Math.SQRT1_2, y: y + down * cells * 100 * Math.SQRT1_2 }, flipped);
      for (const way of [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ]) {
        assert.equal(diagonally(0.619, ...way), point);
        assert.equal(diagonally(0.621, ...way), null);
      }
    }
  }
  assert.equal(pointNear({ x: -61, y: 0 }, false), 'a10');
  assert.equal(pointNear({ x: -63, y: 0 }, false), null);
  assert.equal(pointNear({ x: 0, y: 0 }, true), 'i1');
});

test('a capture slides one piece and fades another, and taking it back slides it home', () => {
  const before = placementOf(START);
  const after = placementOf(START.replace('rnba', 'Rnba').replace('RNBA', '1NBA'));
  assert.deepEqual(motionBetween(before, after), { origins: new Map([['a10', 'a1']]), gone: new Map([['a10', 'r']]) });
  assert.deepEqual(motionBetween(after, before), { origins: new Map([['a1', 'a10']]), gone: new Map() });
});

test('a running clock spends its hold, its main time, then each period', () => {
  const control = { main: 600, increment: 0, byoyomi: 30, periods: 3 };
  const clock = { main_ms: 5000, period_ms: 30_000, periods: 3 };
  const clocks = { cho: clock, han: clock, running: 'cho', held_ms: 1000 };
  const at = (elapsed) => Object.values(clockAfter(clocks, 'cho', control, elapsed));
  assert.deepEqual(at(900), [5000, 30_000, 3]);
  assert.deepEqual(at(3000), [3000, 30_000, 3]);
  assert.deepEqual(at(6000), [0, 30_000, 3]);
  assert.deepEqual(at(35_999), [0, 1, 3]);
  assert.deepEqual(at(36_000), [0, 30_000, 2]);
  assert.deepEqual(at(95_000), [0, 1000, 1]);
  assert.deepEqual(at(96_000), [0, 0, 0]);
  assert.deepEqual(clockAfter(clocks, 'han', control, 96_000), clock);
});

test('a clock with no byo-yomi stops at zero, and shows zero only then', () => {
  const clocks = { cho: { main_ms: 10, period_ms: 0, periods: 0 }, running: 'cho' };
  assert.deepEqual(Object.values(clockAfter(clocks, 'cho', { byoyomi: 0 }, 99)), [0, 0, 0]);
  assert.deepEqual([0, 1, 59_001, 600_000, 3_725_000].map(formatClock), ['0:00', '0:01', '1:00', '10:00', '1:02:05']);
});

test('Korean writes a move as its records do, with the right particles', async () => {
  const { ko } = await load('games/janggi/words/ko.ts');
  assert.equal(ko.written({ letter: 'P', from: 'i4', to: 'h4' }), '79졸78');
  assert.equal(ko.written({ letter: 'r', from: 'a10', to: 'a1', prey: 'R' }), '11차01차');
  assert.equal(ko.notices.bikjang('han', 'cho'), '빅장! 한이 한 수 쉬면 초가 점수로 이깁니다.');
});

test('every error code in the reference has words in each language', async () => {
  const read = (name) => readFileSync(new URL(`../../docs/client-authors/${name}.md`, import.meta.url), 'utf8');
  const rows = [
    ...read('websocket-protocol')
      .split('## Errors')[1]
      .matchAll(/^\| (`[^|]+)\|/gm),
    ...read('http-api').matchAll(/^\| [45]\d\d[^|]*\|([^|]+)\|/gm),
  ];
  const codes = new Set(rows.flatMap(([, cell]) => cell.match(/(?<=`)[a-z-]+(?=`)/g)));
  codes.delete('code');
  assert.ok(codes.size > 20);
  const [{ en }, { ko }] = await Promise.all([load('text/en.ts'), load('text/ko.ts')]);
  for (const code of codes) {
    assert.ok(en.refusals[code], code);
    assert.match(ko.refusals[code], /[가-힣]/, code);
  }
});

test('a suggested nickname is never too long', async (t) => {
  const { suggestNickname } = await load('state/nicknames.ts');
  const draws = [];
  t.mock.method(Math, 'random', () => draws.shift());
  for (let pair = 0; pair < 400; pair++) {
    for (const language of ['ko', 'en']) {
      draws.push((pair % 20) / 20, pair / 400, 0.999);
      assert.match(suggestNickname(language), /^\p{L}{4,14}99$/u);
    }
  }
});
