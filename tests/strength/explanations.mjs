// Samples the explanations of hints and of marked mistakes from real games, and plays each line out with ffish.
//   node tests/strength/explanations.mjs ARCHIVE [COUNT]
import { readFileSync } from 'node:fs';

import { serve } from '../e2e/support/daeguk.mjs';
import { create } from '../e2e/support/seat.mjs';
import { seeded } from '../referee/referee.mjs';
import { faultIn } from './claims.mjs';

const [archive, wanted = 200] = process.argv.slice(2);
const games = readFileSync(archive, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
const cleanUps = [];
const server = await serve({ after: (cleanUp) => cleanUps.push(cleanUp) }, { 'rate-limits': 'off' });
const player = await server.player();
const { pick, chance } = seeded(1);
const kinds = {};
const asked = { hint: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
const explained = { ...asked };
let faults = 0;

function check(source, explanation, context) {
  asked[source] += 1;
  if (!explanation) return;
  explained[source] += 1;
  kinds[explanation.kind] = (kinds[explanation.kind] ?? 0) + 1;
  const fault = faultIn(explanation, context);
  if (fault) console.log(`${fault}: ${JSON.stringify({ explanation, context })}`);
  faults += fault ? 1 : 0;
}

async function hintAt({ rules, position }, moves) {
  const seat = await create(player, 'self', { rules, position });
  await seat.move(...moves);
  const { move, explanation } = await seat.ok('hint');
  await seat.resign();
  check('hint', explanation, { rules, position, moves, move });
}

while (Object.values(explained).reduce((sum, count) => sum + count) < wanted) {
  const game = pick(games);
  const { rules, position } = game;
  const moves = game.moves.split(' ');
  const from = pick([...moves.keys()]);
  const line = { game: 'janggi', rules, position, moves };
  const before = await server.http('POST', '/api/position', { body: { ...line, moves: moves.slice(0, from + 8) } });
  if (from < 10 || before.status !== 200 || before.body.result) continue;
  const { body } = await server.http('POST', '/api/review', { body: { ...line, moves: moves.slice(0, from + 8), from } });
  for (const { ply, mark, move, best, explanation } of body.positions) {
    if (mark) check(mark, explanation, { rules, position, moves: moves.slice(0, ply), move, best });
    // A hint takes long, and has most to say where there is a mistake to avoid or to punish.
    if (mark === 'blunder' && chance(0.5)) await hintAt(game, moves.slice(0, ply + pick([0, 1])));
  }
}
for (const source of Object.keys(asked)) console.log(`${source}: ${explained[source]} of ${asked[source]} explained`);
console.log(kinds, `\n${faults} claims were not confirmed`);
for (const cleanUp of cleanUps.reverse()) await cleanUp();
process.exit(faults === 0 ? 0 : 1);
