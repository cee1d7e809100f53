// What the benchmarks read off a process, and how they say that a target is missed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const TICKS_A_SECOND = Number(execFileSync('getconf', ['CLK_TCK']));

/** Microseconds that all the threads of a process have run for: `[user, system]`. */
export function cpuOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  return fields.slice(11, 13).map((ticks) => (ticks * 1e6) / TICKS_A_SECOND);
}

export const residentKiB = (pid) =>
  Number(/^Rss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);

/** The value below which this share of `times` lie. */
export const percentile = (times, share) => [...times].sort((a, b) => a - b)[Math.ceil(times.length * share) - 1];

export function reportTarget(line, met) {
  console.log(met ? line : `${line}  MISSED`);
  if (!met) process.exitCode = 1;
}

/** Runs those that the command line names, or else all. */
export async function runScenarios(scenarios) {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(scenarios)) {
    if (!Object.hasOwn(scenarios, name)) throw new Error(`${name} is not one of: ${Object.keys(scenarios).join(', ')}`);
    await scenarios[name]();
  }
}
