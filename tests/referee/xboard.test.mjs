// `daeguk engine janggi`, as XBoard and WinBoard drive it.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { loadFfish } from './referee.mjs';
import { startEngine } from './uci-engine.mjs';

const referee = await loadFfish();

/** `ask` gives what some commands bring, up to the answer to a `ping` after them. */
async function startXboard(t) {
  const engine = startEngine(t);
  const ask = async (...commands) => {
    engine.send(...commands, 'ping 7');
    return (await engine.until(/^pong 7$/)).slice(0, -1);
  };
  return { ...engine, ask, features: await ask('xboard', 'protover 2') };
}

const inUci = (move) => move.replace(/\d/g, (rank) => Number(rank) + 1);

test('it names its variants, and describes the board of each', async (t) => {
  const { features, ask } = await startXboard(t);
  assert.match(features.join(), /variants="janggi,janggimodern,janggitraditional,janggicasual" .*setboard=1 usermove=1.* done=1$/);
  const [setup] = await ask('accepted setboard', 'new', 'random', 'variant janggimodern');
  assert.match(setup, /^setup \(\S+\) 9x10\+0_\w+ rhea1aehr\/4k4\/.*\/RHEA1AEHR w/);
});

test('it answers a move with its own, counts ranks from 0, and takes moves back', async (t) => {
  const { ask } = await startXboard(t);
  const heard = await ask('new', 'sd 3', 'post', 'usermove a3b3');
  assert.deepEqual(heard.slice(0, -1).map((line) => /^(\d) -?\d+ \d+ \d+ [a-i]\d[a-i]\d/.exec(line)[1]), ['1', '2', '3']);
  const board = referee.variant('janggi');
  for (const move of ['a3b3', heard.at(-1).replace('move ', '')]) assert.ok(board.push(inUci(move)), move);
  assert.match((await ask('nopost', 'usermove a3b3'))[0], /^Illegal move \(.+\): a3b3$/);
  assert.match((await ask('remove', 'usermove a3b3')).join(), /^move \w+$/);
});

test('a pass is the null move, and the engine claims the endings that XBoard does not know', async (t) => {
  const { ask } = await startXboard(t);
  assert.deepEqual(await ask('new', 'sd 2', 'usermove @@@@'), ['move @@@@', '0-1 {han wins by two passes}']);
  const mate = await ask('new', 'force', 'setboard 3k5/R8/9/9/9/9/9/9/4K4/1R7 w - - 0 1', 'post', 'go');
  assert.match(mate[0], /^1 100001 /);
  assert.deepEqual(mate.slice(-2), ['move b0b9', '1-0 {cho wins by checkmate}']);
});

test('against an engine it admits a loss and claims no win, which XBoard would take for a false claim', async (t) => {
  const { ask } = await startXboard(t);
  const mateInOne = ['new', 'computer', 'force', 'setboard 3k5/R8/9/9/9/9/9/9/4K4/1R7 w - - 0 1'];
  assert.deepEqual(await ask(...mateInOne, 'go'), ['move b0b9']);
  assert.deepEqual(await ask(...mateInOne, 'playother', 'usermove b0b9'), ['1-0 {cho wins by checkmate}']);
});

test('a piece that is lifted has its moves marked, and its captures in red', async (t) => {
  const { ask } = await startXboard(t);
  assert.deepEqual(await ask('new', 'force', 'usermove a3b3', 'usermove i6h6', 'lift a0', 'put a1'), [
    'highlight 9/9/9/R8/Y8/Y8/Y8/Y8/Y8/9',
  ]);
});

test('every kind of clock brings a move, and ? brings it at once', async (t) => {
  const { ask } = await startXboard(t);
  for (const limits of [['level 40 0:02 0'], ['level 0 5 0.05', 'time 30', 'otim 30'], ['st 0.1', 'time 10']]) {
    assert.match((await ask('new', ...limits, 'go')).join(), /^move \w+$/, limits[0]);
  }
  assert.match((await ask('new', 'st 3600', 'go', '?')).join(), /^move \w+$/);
});

test('force calls a search off, and analysis follows the board and makes no move', async (t) => {
  const { ask, send, until } = await startXboard(t);
  assert.deepEqual(await ask('new', 'st 3600', 'go', 'force'), []);
  send('analyze', 'usermove a3b3', 'usermove a6b6');
  await until(/^\d+ \d{3,} \d+ \d+ a0a9/);
  assert.ok((await ask('.', 'exit')).every((line) => /^\d/.test(line)));
  assert.deepEqual(await ask('undo', 'usermove a6b6'), []);
});

test('bad input is answered with its cause, and a bad position takes no move', async (t) => {
  const { ask } = await startXboard(t);
  for (const [command, answer] of [
    ['sideways', /^Error \(unknown command.*sideways/],
    ['level 40 soon 0', /^Error/],
    ['variant xiangqi', /^Error \(.*not one of: janggi, /],
    ['usermove \x1b', /^Illegal move \(a move is two points.*\): \?$/],
    ['setboard 9/9 w', /^tellusererror Illegal position: .*10 ranks/],
    ['usermove a3b3', /^Illegal move/],
  ]) {
    assert.match((await ask(command)).join('\n'), answer);
  }
  assert.deepEqual(await ask('undo', 'go'), []);
});
