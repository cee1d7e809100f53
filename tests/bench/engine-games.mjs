// Games in which one side takes every move from the engine, for suspects.mjs. It prints them as the archive has them.
//
//     node tests/bench/engine-games.mjs ARCHIVE.jsonl [GAMES [NODES]] > ENGINE.jsonl
//
// Each begins as a real game did, and the other side searches a tenth of the nodes. It stops once it is decided.
import { readFileSync } from 'node:fs';

import { startEngine } from '../referee/uci-engine.mjs';

const OPENING_PLIES = 20;
const MOST_PLIES = 100;
const DECIDED_CP = 1000;

const [archive, count = 30, nodes = 300_000] = process.argv.slice(2);
const engine = startEngine({ after: (stop) => process.on('exit', stop) });
await engine.ask('uci');

async function playOn({ position, rules, moves: real }, winner) {
  const moves = real.split(' ').slice(0, OPENING_PLIES);
  engine.send('ucinewgame');
  while (moves.length < MOST_PLIES) {
    const limit = ['cho', 'han'][moves.length % 2] === winner ? nodes : nodes / 10;
    engine.send(`position fen ${position} moves ${moves.join(' ')}`);
    const { move, last } = await engine.search(`go nodes ${limit}`);
    if (!(Math.abs(last?.cp) <= DECIDED_CP)) break;
    moves.push(move);
  }
  return { position, rules, winner, moves: moves.join(' ') };
}

const openings = readFileSync(archive, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ rules, position }) => rules === 'standard' && position.includes(' w '))
  .filter(({ moves }) => moves.split(' ').length > 2 * OPENING_PLIES);
for (let game = 0; game < count; game++) {
  const opening = openings[Math.floor((game * openings.length) / count)];
  console.log(JSON.stringify(await playOn(opening, ['cho', 'han'][game % 2])));
}
engine.send('quit');
