// The PyTorch fitters learn from the trainers' files, and the engine reads their networks as they meant them.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { START } from '../../e2e/support/positions.mjs';
import { buildDir } from '../../referee/table-driver.mjs';

const fitter = (name) => fileURLToPath(new URL(`../../../engine/training/fit/${name}.py`, import.meta.url));

function inFolder(t) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'daeguk-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  const options = { cwd, encoding: 'utf8', env: { ...process.env, OMP_NUM_THREADS: '1', PYTHONDONTWRITEBYTECODE: '1' } };
  const run = (program, line) => execFileSync(path.resolve(buildDir, program), line.split(' '), options);
  return { cwd, options, run };
}

/** Each epoch's training loss, and the last one's figures on the held-out samples. */
function reportOf(output) {
  const epochs = output.trim().split('\n').slice(1);
  const figures = epochs.at(-1).split('held out: ')[1].split(', ').map((figure) => figure.split(' '));
  return { losses: epochs.map((line) => Number(/loss ([\d.]+);/.exec(line)[1])), ...Object.fromEntries(figures) };
}

function assertNear(ours, theirs, margin) {
  assert.ok(Math.abs(ours - theirs) < margin, `${ours} is not ${theirs}`);
}

test("janggi's policy", (t) => {
  const { cwd, run } = inFolder(t);
  const moves = 'i4h4 h10g8 h1g3 h8e8 h3e3 a7b7 b1c3 b10c8 e2e1 e9e10 d1e2 d10e9 a4b4 a10a1';
  const game = JSON.stringify({ position: START, rules: 'standard', grades: { cho: null, han: null }, winner: null, moves });
  writeFileSync(path.join(cwd, 'archive'), `${game}\n`.repeat(8));
  run('janggi_trainer', 'examples archive examples');
  const fitted = reportOf(run(fitter('janggi_policy'), '--epochs 3 --batch 16 network examples'));
  assert.ok(fitted.losses.at(-1) < fitted.losses[0] - 0.3, fitted.losses.join());
  assertNear(JSON.parse(run('tests/held_out', 'janggi network examples')).loss, fitted.loss, 0.005);
});

test("omok's network", (t) => {
  const { run } = inFolder(t);
  run('omok_trainer', 'play --games 30 --nodes 50 shipped positions');
  const fitted = reportOf(run(fitter('omok_nnue'), '--epochs 3 --batch 128 network positions'));
  assert.ok(fitted.losses.at(-1) < fitted.losses[0] - 0.1, fitted.losses.join());
  const { policy, score } = JSON.parse(run('tests/held_out', 'omok network positions'));
  assertNear(policy, fitted.policy, 0.03);
  assertNear(score, fitted.score, 1.5);
});

test('a file that is not of samples is refused by name', (t) => {
  const { cwd, options } = inFolder(t);
  writeFileSync(path.join(cwd, 'notes'), 'hello');
  const { status, stderr } = spawnSync(fitter('omok_nnue'), ['network', 'notes'], options);
  assert.deepEqual([status, stderr], [1, 'notes is not a file of positions from the trainer\n']);
});
