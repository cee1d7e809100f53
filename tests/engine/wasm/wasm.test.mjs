// The engine as WebAssembly, against the native build. POSITIONS=1000 compares the levels in more positions.
import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import { test } from 'node:test';

const BUILD = path.resolve(process.env.DAEGUK_BUILD_DIR ?? 'build');
const MODULE = new WebAssembly.Module(readFileSync(path.join(BUILD, 'engine.wasm')));
const POSITIONS = Number(process.env.POSITIONS ?? 30);

const nativeGames = (...args) =>
  execFileSync(path.join(BUILD, 'tests', 'native_games'), args, { encoding: 'utf8', maxBuffer: Infinity })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const LIMITED_GAMES = nativeGames();
const GAMES_BELOW_MASTER = nativeGames(String(POSITIONS));

/** A table in a new instance of the module. `now` gives its clock, in nanoseconds. */
function openTable(game, { rules = '', position, now = () => 0n } = {}) {
  const memory = () => Buffer.from(exports.memory.buffer);
  const clock = (_id, _precision, result) => {
    memory().writeBigUInt64LE(now(), result);
    return 0;
  };
  const { exports } = new WebAssembly.Instance(MODULE, { wasi_snapshot_preview1: { clock_time_get: clock } });
  exports._initialize();

  const read = (at) => memory().toString('utf8', at, memory().indexOf(0, at));
  const write = (text) => {
    const at = exports.allocate(Buffer.byteLength(text) + 1);
    memory().write(`${text}\0`, at);
    return at;
  };
  const accepted = (result) => {
    if (!result) throw new Error(read(exports.objection()));
    return result;
  };
  const table = accepted(
    exports.table_open(write(game), write(rules), position ? write(position) : 0, write(''), write('')),
  );
  return {
    think: (level, seed, nodes) => JSON.parse(read(accepted(exports.engine_think(table, write(level), BigInt(seed), nodes)))),
    play: (move) => exports.table_play(table, accepted(exports.table_check(table, write(move)))),
  };
}

/** Gives how many searches were compared. */
function assertSameSearches(games) {
  for (const { game, rules, level, seed, nodes, opening, searches } of games) {
    const table = openTable(game, { rules });
    for (const move of opening.split(' ').filter(Boolean)) table.play(move);
    const found = searches.map(({ move }, ply) => {
      const result = table.think(level, seed + ply, nodes);
      delete result.thinking_ms;
      table.play(move);
      return result;
    });
    assert.deepEqual({ rules, level, seed, searches: found }, { rules, level, seed, searches });
  }
  return games.flatMap(({ searches }) => searches).length;
}

for (const game of ['janggi', 'omok', 'alkkagi', 'reverse-chess']) {
  test(`every level of ${game} gets the native build's moves, scores, depths and node counts`, () => {
    const games = LIMITED_GAMES.filter((each) => each.game === game);
    assert.ok(games.some(({ level, searches }) => level === 'master' && searches.length > 0));
    assertSameSearches(games);
  });

  test(`below master, so do the levels of ${game} at their own strength, in ${POSITIONS} positions`, () => {
    assert.ok(assertSameSearches(GAMES_BELOW_MASTER.filter((each) => each.game === game)) >= POSITIONS);
  });
}

test("a timed level stops by the host's clock", () => {
  const nodesAt = (msPerReading) => {
    let ms = 0n;
    return openTable('janggi', { now: () => (ms += msPerReading) * 1_000_000n }).think('master', 1, 0).nodes;
  };
  assert.ok(nodesAt(500n) < nodesAt(50n));
});

test('an unknown level and a finished game are refused, with the cause', () => {
  assert.throws(() => openTable('omok').think('nobody', 1, 0), /there is no level called nobody/);
  const bareKing = openTable('janggi', { position: '4k4/9/9/9/9/9/9/9/9/R2K5 w' });
  assert.throws(() => bareKing.think('easy', 1, 0), /the game is over/);
});
