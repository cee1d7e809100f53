// The match that costs most to read: alkkagi with nine stones a side, every takeback, and every shot into a crowd.
import { create } from '../e2e/support/seat.mjs';

const TAKEBACKS = 1000;
const SHOTS = 199;
const FULL_POWER = 26_000;

/** Two cue stones, and the rest racked in the middle. */
function rack() {
  const places = Array.from({ length: 16 }, (_, i) => `${400 + 62.5 * (i % 4) + 31 * ((i >> 2) % 2)},${420 + 54.5 * (i >> 2)}`);
  return `${['500,100', ...places.slice(0, 8)].join(';')}/${['500,900', ...places.slice(8)].join(';')} b 0`;
}

/** The mover's outermost stone, aimed at the middle. */
function shot({ stones, to_move }, power) {
  const distance = ({ x, y }) => Math.hypot(x - 500, y - 500);
  const [stone] = stones.filter(({ side }) => side === to_move).sort((a, b) => distance(b) - distance(a));
  const pull = (from) => Math.trunc(((500 - from) / distance(stone)) * power);
  return `${stone.number}:${pull(stone.x)},${pull(stone.y)}`;
}

/** Plays it on a server with no rate limits. Gives its id, and its game, rules, position and moves as `line`. */
export async function playDearMatch(server) {
  const terms = { game: 'alkkagi', rules: '9', position: rack() };
  const seat = await create(await server.player(), 'self', { ...terms, side: 'black' });
  const moves = [];
  for (let takebacks = 0; takebacks < TAKEBACKS; takebacks++) {
    const { turn } = await seat.move(shot(await seat.reach(0), FULL_POWER));
    await seat.ok('takeback', { turn });
    await seat.reach(turn + 1);
  }
  while (moves.length < SHOTS && seat.state.phase === 'playing') {
    moves.push(shot(seat.state, 0.55 * FULL_POWER));
    await seat.move(moves.at(-1));
  }
  await seat.resign();
  return { match: seat.match, line: { ...terms, moves } };
}
