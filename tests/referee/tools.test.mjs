// The subcommands that study the rules and the AI: perft, bench and calibrate.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';

import { buildDir } from './table-driver.mjs';

const daeguk = (...args) => spawnSync(path.join(buildDir, 'daeguk'), args, { encoding: 'utf8' });
const quickBench = (...args) => daeguk('bench', '--perft-depth', '2', '--search-depth', '4', ...args);

function assertRefused({ status, stderr }, cause) {
  assert.notEqual(status, 0);
  assert.match(stderr, cause);
}

test('perft prints the leaf count alone', () => {
  assert.equal(daeguk('perft', 'janggi', '0').stdout, '1\n');
  assert.equal(daeguk('perft', 'janggi', '5').stdout, '35243995\n');
});

test('perft follows the position and rule set that it is given', () => {
  const facing = ['perft', 'janggi', '1', '--position', '4k4/9/9/p8/9/9/8P/9/9/4K4'];
  assert.equal(daeguk(...facing).stdout, '3\n');
  assert.equal(daeguk(...facing, '--rules', 'modern').stdout, '6\n');
});

test('perft and calibrate name what is wrong with their options', () => {
  assertRefused(daeguk('perft', 'go', '1'), /no game called "go"; the games are: janggi/);
  assertRefused(daeguk('perft', 'janggi', '1000'), /the depth must be/);
  assertRefused(daeguk('perft', 'janggi', '1', '--position', '9/9/9/9/9/9/9/9/9/4K4'), /Han has no king/);
  assertRefused(daeguk('perft', 'janggi', '1', '--position', ''), /10 ranks/);
  assertRefused(daeguk('calibrate', 'janggi', '--games', '3'), /must be even/);
  assertRefused(daeguk('calibrate', 'janggi', '--level', 'easy'), /one of: beginner novice/);
  assertRefused(daeguk('calibrate', 'janggi', '--rules', 'house'), /a rule set is/);
});

test('the three weakest levels keep their calibration', () => {
  for (const level of ['beginner', 'novice', 'intermediate']) {
    const games = level === 'beginner' ? '400' : '24';
    const { status, stdout } = daeguk('calibrate', 'janggi', '--level', level, '--games', games);
    assert.match(stdout, new RegExp(`^${level} v \\w+: won \\d+ of ${games}; .* is met\n$`));
    assert.equal(status, 0);
  }
});

test('calibrate fails when a level misses its aim', () => {
  const { status, stdout } = daeguk('calibrate', 'janggi', '--level', 'master', '--games', '2', '--deep-nodes', '1');
  assert.match(stdout, /master v advanced: won 0 of 2; .* is missed/);
  assert.equal(status, 1);
});

test("bench's fingerprint is the same in every run", () => {
  const fingerprint = () => quickBench('--alone').stdout.match(/^fingerprint (\d+)$/m)[1];
  assert.equal(fingerprint(), fingerprint());
});

test('bench says so when its peer is missing, silent or wrong', (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-peer-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const peer = path.join(folder, 'peer');
  const withPeer = (script) => {
    writeFileSync(peer, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return quickBench('--peer', peer);
  };
  assertRefused(quickBench('--peer', peer), /could not be started: No such file/);
  assertRefused(withPeer('read -r line'), /ended before it answered/);
  assertRefused(withPeer('read -r line; echo uciok'), /does not play janggi/);
  const miscounts = `while read -r line; do case $line in
    uci) echo ' var janggi'; echo uciok;; isready) echo readyok;; go*) echo 'Nodes searched: 1';; quit) exit;;
  esac; done`;
  assertRefused(withPeer(miscounts), /count different numbers of leaves/);
});

const skip = !existsSync('/usr/games/fairy-stockfish') && 'fairy-stockfish is not installed';

test('bench finds Fairy-Stockfish, agrees with its perft and prints both ratios', { skip }, () => {
  const { status, stdout } = quickBench();
  assert.equal(status, 0);
  assert.match(stdout, /^perft +ratio \d[^]*^search +ratio \d/m);
});
