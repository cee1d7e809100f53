// One game of freestyle omok between two engines that speak Gomocup's protocol.
import { seeded } from '../referee/referee.mjs';
import { startProcess } from './players.mjs';
import { playRefereed } from './refereed.mjs';

const SIZE = 15;
const pointOf = (x, y) => `${String.fromCharCode(97 + x)}${SIZE - y}`;
const coordinatesOf = (point) => `${point.charCodeAt(0) - 97},${SIZE - Number(point.slice(1))}`;

export const start = async (command) => startProcess(command);

/** Three stones near each other and near an edge. Near the centre, black would mostly win. */
export function opening(seed) {
  const { pick } = seeded(seed);
  const along = pick([2, 3, 4, 5, 6, 7]);
  const stones = new Set();
  while (stones.size < 3) stones.add(pointOf(along + pick([-2, -1, 0, 1, 2]), pick([0, 1, 2, 3])));
  return [...stones];
}

/** `go` is "movetime MS". */
export async function play(players, stones, { go }) {
  for (const { engine } of players) {
    engine.send(`START ${SIZE}`, 'INFO rule 0', 'INFO timeout_match 0', `INFO timeout_turn ${go.split(' ')[1]}`);
    await engine.until(/^OK/);
  }
  return playRefereed('omok', players, stones, async ({ engine }, moves) => {
    const owner = (index) => 1 + ((moves.length - index) % 2);
    engine.send('BOARD', ...moves.map((move, index) => `${coordinatesOf(move)},${owner(index)}`), 'DONE');
    const answer = (await engine.until(/^\d+,\d+|^ERROR/)).at(-1);
    return answer.startsWith('ERROR') ? answer : pointOf(...answer.split(',').map(Number));
  });
}
