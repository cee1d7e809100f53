// Plants faults in the server, one at a time, and requires the simulation to catch each.
//   node tests/sim/mutation/run.mjs [PART-OF-A-FAULT'S-NAME]
// The build must be Ninja's, with `simulate` up to date. A changed copy of one source file is compiled in a temporary
// folder and linked ahead of the libraries, so neither the source nor the build is touched.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const BUILD = path.resolve(ROOT, process.env.DAEGUK_BUILD_DIR ?? 'build');
const SEEDS = 300; // As many as CI runs.

// Its name, its file, the text that is there, and what takes its place.
const FAULTS = [
  ['commits are not synced', 'store/sqlite/sqlite.cpp', 'synchronous = FULL', 'synchronous = NORMAL'],
  ['a failed COMMIT goes unnoticed', 'store/sql/lane.cpp', 'for (const auto& job : jobs) job->run(*db_);',
    'for (const auto& job : jobs) job->run(*db_); try { db_->run("COMMIT"); } catch (...) { db_->roll_back(); } db_->run("BEGIN");'],
  ['a failed load answers nobody', 'hub/room.cpp', 'task.refuse(match.error());', '(void)task;'],
  ['catching up repeats an event', 'hub/audience.cpp', 'replay.seq() > late->since', 'replay.seq() >= late->since'],
  ['a finished match can be resigned', 'match/decide.cpp',
    'if (match_.phase() == Phase::over) return Refusal{Code::match_over, "the match is over"};', ''],
  ['a voided win stays in the standings', 'store/sql/standings.cpp', 'recount(db, player, calendar, finish.at);', ''],
  ['an outage holds no clock', 'hub/room.cpp', 'retry_after;\n  hold_clock();', 'retry_after;'],
  ['a move is timed when its turn in the queue comes', 'hub/room.cpp',
    'tasks_.empty() ? present : tasks_.front().received', 'present'],
  ['a restart forgets that the AI is to move', 'match/decide.cpp', ' || ai_side == next', ''],
  ['a read can undo a ban or a rename', 'store/sql/lane.cpp', 'submit<Nothing>([](Connection&', 'return then(); submit<Nothing>([](Connection&'],
];

const commands = execFileSync('ninja', ['-C', BUILD, '-t', 'commands', 'simulate'], { encoding: 'utf8', maxBuffer: 1 << 26 })
  .trim()
  .split('\n');

function buildWith(file, text, replacement, folder) {
  const source = readFileSync(path.join(ROOT, 'server', file), 'utf8');
  if (source.split(text).length !== 2) throw new Error(`server/${file} must have this exactly once: ${text}`);
  const [copy, object, program] = ['planted.cpp', 'planted.o', 'simulate'].map((name) => path.join(folder, name));
  writeFileSync(copy, source.replace(text, () => replacement));
  const compile = commands.find((command) => command.endsWith(`/server/${file}`))?.replace(/ -MD .*/, '');
  if (!compile) throw new Error(`${BUILD} does not compile server/${file} by itself, so it may be a unity build`);
  const link = commands.at(-1).replace(/ -o \S+/, () => ` "${object}" -o "${program}"`);
  execSync(`${compile} -O0 -w -c "${copy}" -o "${object}" && ${link}`, { cwd: BUILD, stdio: 'inherit' });
  return program;
}

const failuresOf = (program) =>
  spawnSync(program, ['--seeds', String(SEEDS)], { encoding: 'utf8' }).stdout.match(/^seed \d+ fails: .*/gm) ?? [];

const chosen = FAULTS.filter(([name]) => name.includes(process.argv[2] ?? ''));
if (chosen.length === 0) throw new Error(`no fault's name has "${process.argv[2]}" in it`);
execFileSync(path.join(BUILD, 'tests/simulate'), ['--seeds', String(SEEDS)]); // With none planted, all must pass.

const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-plant-'));
try {
  for (const [name, ...change] of chosen) {
    const failures = failuresOf(buildWith(...change, folder));
    console.log(`${name}: ${failures.length} of ${SEEDS} seeds fail\n  ${failures[0] ?? 'NOT CAUGHT'}`);
    if (failures.length === 0) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
