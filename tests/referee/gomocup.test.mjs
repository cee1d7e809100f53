// `daeguk engine omok`, as a Gomocup manager drives it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';

import { buildDir, startDriver } from './table-driver.mjs';

const DAEGUK = path.join(buildDir, 'daeguk');
const QUICK = ['START 15', 'INFO timeout_turn 0'];

/** The answers to these commands, without the first `OK`. */
function answersTo(...commands) {
  const input = [...QUICK, ...commands].map((command) => `${command}\r\n`).join('');
  const { status, stdout } = spawnSync(DAEGUK, ['engine', 'omok'], { input, encoding: 'utf8' });
  assert.equal(status, 0);
  return stdout.split('\n').slice(1, -1);
}

/** Each side's stones as "x,y x,y". The brain's come first, so it is black. */
const board = (own, other) =>
  ['BOARD', ...[own, other].flatMap((stones, side) => stones.split(' ').map((at) => `${at},${side + 1}`)), 'DONE'];

function startBrain(t, level) {
  const child = spawn(DAEGUK, ['engine', 'omok', '--level', level], { stdio: ['pipe', 'pipe', 'inherit'] });
  t.after(() => child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (command) => child.stdin.write(`${command}\r\n`);
  return { child, send, ask: async (command) => (send(command), (await lines.next()).value) };
}

test('two brains play a legal game of renju to its end, and leave at END', async (t) => {
  const driver = await startDriver();
  t.after(driver.close);
  const brains = [startBrain(t, 'master'), startBrain(t, 'normal')];
  for (const brain of brains) {
    assert.equal(await brain.ask('START 15'), 'OK');
    for (const info of ['rule 4', 'timeout_turn 30000', 'time_left 600', 'folder C:\\x y']) brain.send(`INFO ${info}`);
  }
  let table = await driver.open('omok', { rules: 'renju' });
  for (let turn = 0, last; !table.outcome; turn++) {
    last = await brains[turn % 2].ask(last ? `TURN ${last}` : 'BEGIN');
    const [x, y] = last.split(',').map(Number);
    table = await driver.play(`${'abcdefghijklmno'[x]}${15 - y}`);
    assert.equal(table.error, undefined, last);
  }
  for (const { child, send } of brains) {
    send('END');
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  }
});

test('INFO rule decides whether six in a row wins, and what black may play', () => {
  const six = board('0,0 1,0 2,0 4,0 5,0', '0,9 1,9 2,9 3,9');
  assert.deepEqual(answersTo(...six, 'INFO rule 1', ...six), ['3,0', '4,9']);
  const forbiddenBlock = board('5,7 6,7 7,5 7,6 12,12', '8,8 9,9 10,10 11,11');
  const [free, renju] = answersTo(...forbiddenBlock, 'INFO rule 4', ...forbiddenBlock);
  assert.equal(free, '7,7');
  assert.match(renju, /^(?!7,7)\d+,\d+$/);
});

test("Yixin's START names both sides of the board", () => {
  assert.deepEqual(answersTo('start 15 15', 'BEGIN'), ['OK', '7,7']);
  assert.match(answersTo('start 15 20')[0], /^ERROR .*15 by 15/);
});

test('TAKEBACK frees a point, and RESTART the board', () => {
  const answers = answersTo('begin', 'TURN 7,7', 'BEGIN', 'TAKEBACK 7,7', 'TAKEBACK 7,7', 'BEGIN', 'RESTART', 'BEGIN');
  const kinds = answers.map((answer) => answer.split(' ')[0]);
  assert.deepEqual(kinds, ['7,7', 'ERROR', 'ERROR', 'OK', 'ERROR', '7,7', 'OK', '7,7']);
});

test('what cannot be done gets one line that says why, and the brain goes on', () => {
  for (const [commands, answer] of [
    [['START 20'], /^ERROR .*15 by 15/],
    [['RECTSTART 15,20'], /^ERROR .*15 by 15/],
    [['TURN 15,0'], /^ERROR .*0 to 14/],
    [['TURN 99999999999999999999,1'], /^ERROR .*0 to 14/],
    [['BOARD', '1,1,3', '2,2,1', 'DONE'], /^ERROR a stone is/],
    [board('1,1', '1,1'), /^ERROR 1,1 is taken/],
    [board('9,9', '0,0 1,0 2,0 3,0 4,0'), /^ERROR the game is over/],
    [['INFO rule 8', 'BEGIN', 'INFO rule 0'], /^ERROR the rule/],
    [['INFO max_memory 1000', 'BEGIN', 'INFO max_memory 0'], /^ERROR .*memory/],
    [['SWAP2BOARD', '7,7', 'DONE'], /^UNKNOWN/],
    [['', 'ABOUT'], /^name="Daeguk", version="[\d.]+"$/],
  ]) {
    const [first, ...rest] = answersTo(...commands, 'BEGIN');
    assert.match(first, answer);
    assert.deepEqual(rest, ['7,7']);
  }
});

test('engine names what is wrong with its options', () => {
  for (const [options, cause] of [
    [['omok', '--level', 'novice'], /one of: beginner, easy, normal, hard, expert, master/],
    [['omok', '--rules', 'caro'], /a rule set is/],
    [['go'], /no game called "go"/],
  ]) {
    const { status, stderr } = spawnSync(DAEGUK, ['engine', ...options], { input: '', encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});
