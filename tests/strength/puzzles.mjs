// Has Fairy-Stockfish confirm each janggi mate in a file of puzzles, and writes out the rows that it does not doubt.
// See docs/contributors/training.md.
import { readFileSync } from 'node:fs';

import { loadFfish } from '../referee/referee.mjs';
import { startEngine } from '../referee/uci-engine.mjs';

const NODES = [20_000, 300_000, 3_000_000];

const [file, program = '/usr/games/fairy-stockfish'] = process.argv.slice(2);
const referee = await loadFfish();
const engine = startEngine({ after: (stop) => process.on('exit', stop) }, [], [program]);
await engine.ask('setoption name UCI_Variant value janggi');

/** The line must end in checkmate, and the first move must mate as soon against any defence. */
async function isMate(position, solution) {
  const board = referee.variant('janggi', position);
  const isLegal = (move) => board.legalMoves().split(' ').includes(move) && board.push(move);
  const mated = solution.every(isLegal) && board.isCheck() && board.legalMoves() === '';
  board.delete();
  if (!mated || solution.length === 1) return mated;
  await engine.ask('ucinewgame');
  for (const nodes of NODES) {
    const { infos } = await engine.search(`position fen ${position} moves ${solution[0]}`, `go nodes ${nodes}`);
    const { mate = 0 } = infos.findLast(({ pv }) => pv) ?? {};
    if (mate < 0 && -mate <= (solution.length - 1) / 2) return true;
  }
  return false;
}

let [mates, confirmed] = [0, 0];
for (const row of readFileSync(file, 'utf8').trim().split('\n')) {
  const [game, , position, moves, theme] = row.split('\t');
  if (game === 'janggi' && theme.includes('mate')) {
    mates++;
    if (!(await isMate(position, moves.split(' ')))) continue;
    confirmed++;
  }
  console.log(row);
}
engine.send('quit');
console.error(`${confirmed} of ${mates} mates are confirmed`);
process.exitCode = confirmed === mates ? 0 : 1;
