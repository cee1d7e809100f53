// Plays two engines against each other. See docs/contributors/engines.md.
import { parseArgs } from 'node:util';

import { DAEGUK } from '../referee/uci-engine.mjs';
import { elo, sprt } from './statistics.mjs';

function fail(why) {
  console.error(why);
  process.exit(1);
}

const { values: options } = parseArgs({
  options: {
    game: { type: 'string', default: 'janggi' },
    first: { type: 'string' },
    second: { type: 'string', default: '/usr/games/fairy-stockfish' },
    go: { type: 'string', default: 'movetime 100' },
    clock: { type: 'string' },
    resign: { type: 'string' },
    games: { type: 'string', default: '400' },
    'at-once': { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    sprt: { type: 'string' },
  },
});
if (!['janggi', 'omok', 'reverse-chess'].includes(options.game)) fail('--game takes janggi, omok or reverse-chess');
if (options.game !== 'janggi' && (options.clock || options.resign)) fail('--clock and --resign are for janggi');
if (options.game === 'omok' && !/^movetime \d+$/.test(options.go)) fail("in omok, --go takes 'movetime MS'");
const { start: startEngine, opening, play } = await import(`./${options.game}.mjs`);
const [games, atOnce, seed, resign] = ['games', 'at-once', 'seed', 'resign'].map((name) => {
  if (options[name] === undefined) return undefined;
  return /^[1-9]\d*$/.test(options[name]) ? Number(options[name]) : fail(`--${name} takes a whole number above 0`);
});
if (options.clock !== undefined && !/^[1-9]\d*\+\d+$/.test(options.clock)) {
  fail('--clock takes the milliseconds for a game and those added after each move, such as 5000+50');
}
const [base, increment] = options.clock?.split('+').map(Number) ?? [];
const terms = { go: options.go, clock: options.clock && { base, increment }, resign };
if (games % 2 !== 0) fail('games are played in pairs, so their number must be even');
const hypotheses = options.sprt?.split(',').map(Number);
if (hypotheses && !(hypotheses.length === 2 && hypotheses[0] < hypotheses[1])) {
  fail('--sprt takes two differences in Elo, the lower first, such as 0,10');
}

const scores = []; // The first engine's, two for each opening.
const pairs = [];
const endings = new Map();
const times = [[], []]; // Of each engine's moves.
let begun = 0;

const decided = () => hypotheses !== undefined && sprt(pairs, hypotheses).accepted !== null;

function standing() {
  const [won, drawn, lost] = [1, 0.5, 0].map((score) => scores.filter((each) => each === score).length);
  const [middle, low, high] = Object.values(elo(pairs)).map((points) => points.toFixed(0));
  const line = `${scores.length} games: won ${won}, drew ${drawn}, lost ${lost}; Elo ${middle} (${low} to ${high})`;
  if (!hypotheses) return line;
  const { ratio, bound, accepted } = sprt(pairs, hypotheses);
  return `${line}; log-likelihood ratio ${ratio.toFixed(2)} of ±${bound.toFixed(2)}, accepting ${accepted ?? 'neither'}`;
}

function details() {
  const pace = (all) => {
    const [sum, longest] = all.reduce(([total, most], each) => [total + each, Math.max(most, each)], [0, 0]);
    return `${(sum / all.length).toFixed(0)} ms (longest ${longest.toFixed(0)})`;
  };
  const ended = [...endings].map(([how, count]) => `${count} ${how}`).join(', ');
  return `Ended: ${ended}\nA move took the first ${pace(times[0])} and the second ${pace(times[1])}`;
}

async function game(players, start) {
  const { score, ended } = await play(players, start, terms);
  endings.set(ended, (endings.get(ended) ?? 0) + 1);
  return score;
}

const startPlayer = async (name, index) => ({ name, engine: await startEngine(name), times: times[index] });

async function worker() {
  const first = await startPlayer(options.first ?? `${DAEGUK} engine ${options.game}`, 0);
  const second = await startPlayer(options.second, 1);
  while (2 * begun < games && !decided()) {
    const start = opening(seed * 1e6 + begun++);
    const asFirst = await game([first, second], start);
    const asSecond = 1 - (await game([second, first], start));
    scores.push(asFirst, asSecond);
    pairs.push((asFirst + asSecond) / 2);
    console.error(standing());
  }
  for (const { engine } of [first, second]) engine.child.kill();
}

await Promise.all(Array.from({ length: atOnce }, worker)).catch((error) => fail(error.message));
console.log(`${standing()}\n${details()}`);
