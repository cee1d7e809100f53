// Times the engine on a file of mates. See docs/contributors/janggi-engine.md.
import { readFileSync } from 'node:fs';

import { startEngine } from '../referee/uci-engine.mjs';

const MILLISECONDS = 1000;

const [file, ...extra] = process.argv.slice(2);
if (file === undefined || extra.length > 0) {
  console.error('usage: mates.mjs FILE, whose lines after the first hold a FEN, a tab, and the number of moves to mate');
  process.exit(2);
}
const [, ...problems] = readFileSync(file, 'utf8').trim().split(/\r?\n/).map((line) => line.split('\t'));

const engine = startEngine({ after: (stop) => process.on('exit', stop) });
await engine.ask('setoption name UCI_Variant value janggi');
const times = [];
let longer = 0;
for (const [fen, moves] of problems) {
  await engine.ask('ucinewgame');
  const { infos } = await engine.search(`position fen ${fen}`, `go movetime ${MILLISECONDS}`);
  const found = infos.find(({ mate }) => mate > 0);
  if (found) times.push(found.time);
  const shortest = infos.at(-1)?.mate;
  if (shortest > Number(moves)) longer++;
  if (!found || shortest > Number(moves)) console.log(`${fen}: mate in ${shortest ?? 'none'}, not ${moves}`);
}
engine.send('quit');
console.log(`${times.length} of ${problems.length} mates found, the slowest in ${Math.max(0, ...times)} ms; ${longer} are longer`);
process.exitCode = times.length > 0 && times.length === problems.length ? 0 : 1;
