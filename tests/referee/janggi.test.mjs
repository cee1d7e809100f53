// Our janggi against ffish, over seeded random games. DAEGUK_REFEREE_GAMES plays more of them.
import assert from 'node:assert/strict';
import process from 'node:process';
import { test } from 'node:test';

import { isPass, loadFfish, reversed, seeded } from './referee.mjs';
import { startDriver } from './table-driver.mjs';

const games = Number(process.env.DAEGUK_REFEREE_GAMES ?? 432);
const ruleSets = ['standard', 'no-facing', 'modern'];
const setups = ['nbbn', 'nbnb', 'bnbn', 'bnnb'];
const referee = await loadFfish();

// Every pairing of set-ups under every rule set, in 48 games.
const startOf = (game) => ({
  rules: ruleSets[game % 3],
  setups: [setups[Math.floor(game / 3) % 4], setups[Math.floor(game / 12) % 4]],
});

async function driverFor(t) {
  const driver = await startDriver();
  t.after(driver.close);
  return driver;
}

// Returns what was met in the game, for the test to show that it had something to find.
async function compareMoves(driver, game, start = startOf(game)) {
  const random = seeded(game);
  const met = { positions: 0, checks: 0, bikjangs: 0 };
  let table = await driver.open('janggi', start);
  const board = referee.board(start.rules, table.position);
  for (let passes = 0; ; ) {
    const where = `game ${game}, ${start.rules}: ${table.position}`;
    assert.equal(table.position, board.fen(), where);
    assert.equal([...table.legal].sort().join(' '), board.legalMoves().split(' ').sort().join(' '), where);
    assert.equal(table.check, board.isCheck(), where);
    assert.equal(table.bikjang, board.isBikjang(), where);
    met.positions += 1;
    met.checks += Number(table.check);
    met.bikjangs += Number(table.bikjang);
    if (table.outcome) break;

    const move = random.pick(table.legal);
    passes = isPass(move) ? passes + 1 : 0;
    if (isPass(move) && table.bikjang) break; // ffish lists no moves after this ending.
    table = await driver.play(move);
    board.push(move);
    if (passes >= 2) board.setFen(board.fen()); // Nor after two passes, until it forgets them.
  }
  board.delete();
  return met;
}

test('moves, checks and positions are those of ffish under every rule set and set-up', async (t) => {
  const driver = await driverFor(t);
  const met = { positions: 0, checks: 0, bikjangs: 0 };
  for (let game = 0; game < games; ++game) {
    for (const [what, count] of Object.entries(await compareMoves(driver, game))) met[what] += count;
  }
  t.diagnostic(`${games} games: ${JSON.stringify(met)}`);
  assert.ok(games >= 400 && met.positions >= 61_000 && met.checks >= 1000 && met.bikjangs >= 50);
});

test("so are they under the federation's and the traditional rules", async (t) => {
  const driver = await driverFor(t);
  const met = { positions: 0, checks: 0, bikjangs: 0 };
  for (let game = 0; met.positions < 60_000; ++game) {
    const start = { ...startOf(game), rules: game % 2 === 0 ? 'federation' : 'traditional' };
    for (const [what, count] of Object.entries(await compareMoves(driver, 100_000 + game, start))) met[what] += count;
  }
  t.diagnostic(JSON.stringify(met));
  assert.ok(met.checks >= 1000 && met.bikjangs >= 50);
});

// Open boards on which a chariot can chase a king, beside the usual starts.
const chases = [
  '5k3/R8/9/9/2p6/6P2/9/9/r8/3K5 w - - 0 1',
  '4k4/9/9/2R6/9/9/9/9/4K4/1c3b2c w - - 0 1',
  '1C3B2C/4k4/9/9/9/9/6r2/9/9/4K4 b - - 0 1',
  '3k5/9/2n6/1R7/9/9/7r1/2C1N4/4A4/5K3 b - - 0 1',
  '4k4/4a4/1c7/R8/9/4p4/8r/1B7/3K5/9 w - - 0 1',
];

// Random play almost never repeats itself, so this player likes to go back, to go round, to check and to pass.
function restlessMove(random, habits, table, board, played) {
  const afterPass = played.length > 0 && isPass(played.at(-1));
  const pass = table.legal.find(isPass);
  if (pass && random.chance(afterPass ? habits.pass / 10 : habits.pass)) return pass;

  const mine = played.filter((_, i) => (played.length - i) % 2 === 0);
  const moved = mine.filter((move) => !isPass(move)).at(-1);
  const back = moved && reversed(moved);
  if (table.legal.includes(back) && random.chance(habits.back)) return back;
  const again = mine.at(-habits.circle);
  if (table.legal.includes(again) && !isPass(again) && random.chance(0.9)) return again;
  const givesCheck = (move) => {
    board.push(move);
    const check = board.isCheck();
    board.pop();
    return check;
  };
  const checks = random.chance(habits.check) ? table.legal.filter(givesCheck) : [];
  return random.pick(checks.length > 0 ? checks : table.legal);
}

// Our reason, with `repetition` told apart by what the positions show.
function kindOfEnding(tables, played) {
  const { outcome, position } = tables.at(-1);
  if (outcome?.reason !== 'repetition') return outcome?.reason ?? 'too few pieces';
  const board = (fen) => fen.split(' ', 2).join();
  if (tables.filter((table) => board(table.position) === board(position)).length < 4) {
    return isPass(played.at(-3)) ? 'shuttle with a pass' : 'shuttle';
  }
  const { cho, han } = tables.at(-1).score;
  return outcome.winner === (cho > han ? 'cho' : 'han') ? 'fourth occurrence' : 'perpetual check';
}

const habitsOf = (random) => ({
  back: random.pick([0, 0.5, 0.9]),
  circle: random.pick([2, 3, 4]),
  pass: random.pick([0, 0.15]),
  check: random.pick([0, 1]),
});

async function compareModernEnding(driver, game) {
  const random = seeded(game);
  const habits = habitsOf(random);
  const position = game % 2 === 0 ? undefined : random.pick(chases);
  const tables = [await driver.open('janggi', { ...startOf(game), rules: 'modern', position })];
  const board = referee.board('modern', tables[0].position);
  const played = [];
  while (!tables.at(-1).outcome) {
    played.push(restlessMove(random, habits, tables.at(-1), board, played));
    tables.push(await driver.play(played.at(-1)));
    board.push(played.at(-1));
    const { outcome } = tables.at(-1);
    const verdict = board.result(true);
    if (outcome?.reason === 'move-limit' && verdict === '*') break; // ffish has no such limit.
    if (board.isInsufficientMaterial()) break; // It calls that a draw, and we play on.
    const ours = { cho: '1-0', han: '0-1' }[outcome?.winner] ?? '*';
    assert.equal(ours, verdict, `game ${game}: ${tables[0].position} then ${played.join(' ')}`);
  }
  board.delete();
  return kindOfEnding(tables, played);
}

test("a modern game ends when ffish's janggimodern does, with the same winner", async (t) => {
  const driver = await driverFor(t);
  const met = {};
  for (let game = 0; game < games; ++game) {
    const kind = await compareModernEnding(driver, game);
    met[kind] = (met[kind] ?? 0) + 1;
  }
  t.diagnostic(`${games} games: ${JSON.stringify(met)}`);
  const kinds = ['checkmate', 'double-pass', 'shuttle', 'shuttle with a pass', 'fourth occurrence', 'perpetual check'];
  for (const kind of kinds) assert.ok(met[kind] >= 3, `too few games ended by ${kind}`);
});

// How the game ended, or in which of the deliberate ways we and ffish first differ on it.
async function compareTournamentEnding(driver, game, rules) {
  const random = seeded(game);
  const habits = habitsOf(random);
  const position = game % 2 === 0 ? undefined : random.pick(chases);
  let table = await driver.open('janggi', { ...startOf(game), rules, position });
  const board = referee.board(rules, table.position);
  const played = [];
  try {
    for (;;) {
      played.push(restlessMove(random, habits, table, board, played));
      table = await driver.play(played.at(-1));
      board.push(played.at(-1));
      const { outcome } = table;
      const ours = outcome ? ({ cho: '1-0', han: '0-1' }[outcome.winner] ?? '1/2-1/2') : '*';
      const theirs = board.result(true);
      if (ours === theirs && !outcome) continue;
      if (ours === theirs) return outcome.reason + (outcome.victory === 'complete' ? ', outright' : '');
      if (board.isInsufficientMaterial()) return 'differs: too few pieces';
      if (Number(table.position.split(' ')[4]) >= 100) return 'differs: 100 moves without a capture';
      if (outcome?.reason === 'move-limit' && theirs === '*') return 'differs: 400 moves';
      assert.equal(ours, theirs, `game ${game}, ${rules}: ${position} then ${played.join(' ')}`);
    }
  } finally {
    board.delete();
  }
}

for (const rules of ['federation', 'traditional']) {
  test(`a ${rules} game ends as ffish's does, but for its limit and its draw for want of pieces`, async (t) => {
    const driver = await driverFor(t);
    const met = {};
    for (let game = 0; game < games; ++game) {
      const kind = await compareTournamentEnding(driver, game, rules);
      met[kind] = (met[kind] ?? 0) + 1;
    }
    t.diagnostic(`${games} games: ${JSON.stringify(met)}`);
    for (const kind of ['checkmate, outright', 'bikjang', 'double-pass', 'repetition', 'repetition, outright'])
      assert.ok(met[kind] >= 3, `too few games ended by ${kind}`);
  });
}
