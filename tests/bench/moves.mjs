// What a move and an idle room cost Daeguk, which checks and stores every move, beside Colyseus with ffish, which only
// checks it.
//
//     npm ci --ignore-scripts --prefix tests/bench/peer
//     node tests/bench/moves.mjs [--only daeguk|colyseus] [--rounds N] [--idle-rooms N]
//
// In a round, 200 rooms each replay a game, and a move is sent as soon as its player has heard of the one before.
// Opening and leaving the rooms is not counted, nor is a first round that warms the server up. 0 skips a measure.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';

import { playOut } from '../e2e/support/janggi-oracle.mjs';
import { within } from '../e2e/support/waiting.mjs';
import { isPass, seeded } from '../referee/referee.mjs';
import { cpuOf, reportTarget, residentKiB } from './measures.mjs';

const BUSY_ROOMS = 200;
const GAMES = 25;
const PLIES = 120;
// Opened before the first reading, so that a heap's or a cache's first growth is not charged to the rooms.
const WARM_ROOMS = 500;
const OPENING_AT_ONCE = 50;

/** Games of seeded random moves that no rule ends. */
function makeGames() {
  const { pick } = seeded(1);
  const choose = (board, ply) => ply < PLIES && pick(board.legalMoves().split(' ').filter((move) => !isPass(move)));
  const games = [];
  while (games.length < GAMES) {
    const { moves, result } = playOut({ cho: 'nbbn', han: 'nbbn' }, choose);
    if (moves.length === PLIES && result.reason === 'resign') games.push(moves);
  }
  return games;
}

/** A started room of two. Its `play` resolves when the last move has reached the opponent. */
async function startRoom(server) {
  let onDue;
  const started = new Promise((resolve) => (onDue = resolve));
  const room = await server.openRoom((seat, turn) => seat === turn % 2 && onDue(turn));
  await started;
  const play = (moves) =>
    new Promise((resolve) => {
      onDue = (turn) => (turn < moves.length ? room.move(turn, moves[turn]) : resolve());
      onDue(0);
    });
  const close = () => Promise.all([...room.sockets.map((socket) => once(socket, 'close')), room.leave()]);
  return { sockets: room.sockets, play, close };
}

async function startRooms(server, count) {
  const rooms = [];
  const opener = async () => {
    while (count-- > 0) rooms.push(await within(startRoom(server), 'a room to start'));
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, opener));
  return rooms;
}

/** Microseconds of the server's CPU a move, and moves a second. */
async function playRound(server, games) {
  const rooms = await startRooms(server, BUSY_ROOMS);
  const [before, began] = [cpuOf(server.pid), performance.now()];
  await within(Promise.all(rooms.map((room, index) => room.play(games[index % GAMES]))), 'a round');
  const moves = BUSY_ROOMS * PLIES;
  const rate = moves / ((performance.now() - began) / 1000);
  const [user, system] = cpuOf(server.pid).map((after, kind) => (after - before[kind]) / moves);
  await within(Promise.all(rooms.map((room) => room.close())), 'the rooms to close');
  return { user, system, rate };
}

// The servers take turns, so that a machine whose speed drifts is fair to both.
async function cpuAMove(servers, games, rounds) {
  const means = servers.map(() => 0);
  for (const server of servers) await playRound(server, games);
  for (let round = 1; round <= rounds; round++) {
    for (const [index, server] of servers.entries()) {
      const { user, system, rate } = await playRound(server, games);
      const cost = `${user.toFixed(1)} µs user + ${system.toFixed(1)} µs system a move`;
      console.log(`  ${server.name}: ${cost}, ${rate.toFixed(0)} moves a second`);
      means[index] += (user + system) / rounds;
    }
  }
  return means;
}

async function memoryARoom(server, count) {
  const warm = await startRooms(server, WARM_ROOMS);
  const before = residentKiB(server.pid);
  const idle = await startRooms(server, count);
  const after = residentKiB(server.pid);
  console.log(`  ${server.name}: ${before} KiB resident with ${WARM_ROOMS} idle rooms, ${after} KiB with ${WARM_ROOMS + count}`);
  for (const socket of [...warm, ...idle].flatMap(({ sockets }) => sockets)) socket.terminate();
  return (after - before) / count;
}

// Each measure has processes of its own, so that memory freed by one is not reused by the next.
async function onFresh(names, measure) {
  const servers = [];
  try {
    for (const name of names) servers.push({ name, ...(await (await import(`./peer/${name}.mjs`)).start()) });
    return await measure(servers);
  } finally {
    for (const server of servers) await server.stop();
  }
}

function report(names, figures, unit, target) {
  const line = `${unit}: ${names.map((name, index) => `${name} ${figures[index].toFixed(2)}`).join(', ')}`;
  if (names.length === 1) return console.log(line);
  const ratio = figures[1] / figures[0];
  return reportTarget(`${line}; ratio ${ratio.toFixed(3)}, target ${target.toFixed(3)}`, ratio <= target);
}

function fail(why) {
  console.error(why);
  process.exit(2);
}

const { values: options } = parseArgs({
  options: {
    only: { type: 'string' },
    rounds: { type: 'string', default: '6' },
    'idle-rooms': { type: 'string', default: '2000' },
  },
});
const [rounds, idleRooms] = ['rounds', 'idle-rooms'].map((name) =>
  /^\d+$/.test(options[name]) ? Number(options[name]) : fail(`--${name} takes a whole number`),
);
const names = ['colyseus', 'daeguk'].filter((name) => name === (options.only ?? name));
if (names.length === 0) fail('--only takes daeguk or colyseus');
if (names.includes('colyseus') && !existsSync(new URL('peer/node_modules', import.meta.url))) {
  fail('the peer is not installed: npm ci --ignore-scripts --prefix tests/bench/peer');
}

if (rounds > 0) {
  const games = makeGames();
  report(names, await onFresh(names, (servers) => cpuAMove(servers, games, rounds)), 'µs of CPU a move', 0.4);
}
if (idleRooms > 0) {
  const figures = [];
  for (const name of names) figures.push(await onFresh([name], ([server]) => memoryARoom(server, idleRooms)));
  report(names, figures, 'KiB an idle room', 1 / 3);
}
