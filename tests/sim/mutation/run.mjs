// The simulation's mutation test: builds the server with one mutant at a time, and requires some seed to kill each.
//   node tests/sim/mutation/run.mjs [PART-OF-A-MUTANT'S-NAME]
// The build must be Ninja's, unity or not, with `simulate` up to date. The mutated translation unit is compiled in a
// temporary folder and linked ahead of the libraries, so neither the source nor the build is touched.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { MUTANTS, mutatedSource } from './mutants.mjs';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const BUILD = path.resolve(ROOT, process.env.DAEGUK_BUILD_DIR ?? 'build');
const SEEDS = 300; // As many as CI runs.

const ninja = (...args) => execFileSync('ninja', ['-C', BUILD, ...args], { encoding: 'utf8', maxBuffer: 1 << 26 });
const commands = ninja('-t', 'commands', 'simulate').trim().split('\n');

/** The translation unit that holds a mutant's file, mutated, and the compiler and flags that the build gives it. */
function mutatedUnit(mutant) {
  const source = mutatedSource(mutant);
  for (const command of commands) {
    const [, compiler, input] = command.match(/^(.*) -MD .* -c "?(.+?)"?$/) ?? [];
    if (!input) continue;
    if (input.endsWith(`/${mutant.file}`)) return { compiler, text: source };
    // A unity build's unit is a list of #include lines, one for each source file.
    const lines = readFileSync(path.resolve(BUILD, input), 'utf8').split('\n');
    const include = lines.find((line) => line.endsWith(`/${mutant.file}"`));
    if (include) return { compiler, text: lines.map((line) => (line === include ? source : line)).join('\n') };
  }
  throw new Error(`${BUILD} does not compile ${mutant.file} into simulate`);
}

function buildMutant(mutant, folder) {
  const { compiler, text } = mutatedUnit(mutant);
  const [unit, object, program] = ['mutant.cpp', 'mutant.o', 'simulate'].map((name) => path.join(folder, name));
  writeFileSync(unit, text);
  const link = commands.at(-1).replace(/ -o \S+/, () => ` "${object}" -o "${program}"`);
  execSync(`${compiler} -O0 -w -c "${unit}" -o "${object}" && ${link}`, { cwd: BUILD, stdio: 'inherit' });
  return program;
}

function failuresOf(program, flags) {
  const { stdout } = spawnSync(program, [...flags, '--seeds', String(SEEDS)], { encoding: 'utf8' });
  return [...stdout.matchAll(/^seed (\d+) fails: .*/gm)].map(([message, seed]) => ({ message, seed }));
}

function isKilled(mutant, folder) {
  const flags = mutant.cluster ? ['--cluster'] : [];
  const failures = failuresOf(buildMutant(mutant, folder), flags);
  console.log(`${mutant.name}: ${failures.length} of ${SEEDS} seeds fail\n  ${failures[0]?.message ?? 'SURVIVED'}`);
  if (failures.length === 0) return false;
  // The control: a seed that also fails without the mutant proves nothing.
  const { seed } = failures[0];
  const control = spawnSync(path.join(BUILD, 'tests/simulate'), [...flags, '--from', seed]);
  if (control.status !== 0) throw new Error(`seed ${seed} does not pass without the mutant`, { cause: control.error });
  return true;
}

const chosen = MUTANTS.filter(({ name }) => name.includes(process.argv[2] ?? ''));
if (chosen.length === 0) throw new Error(`no mutant's name has "${process.argv[2]}" in it`);

const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-mutation-'));
try {
  for (const mutant of chosen) {
    if (!isKilled(mutant, folder)) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
