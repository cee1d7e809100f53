// One game of `janggimodern` between two UCI engines, with ffish as the referee.
import { isPass, loadFfish, seeded } from '../referee/referee.mjs';
import { startUci } from './players.mjs';

const VARIANT = 'janggimodern';
const DRAWN_AT = 400;
const OPENING_MOVES = 4;
// Engines differ on how many moves may pass without a capture. So everyone is shown only the last few, from a position
// whose counter is zero, and nobody comes near a limit.
const MOVES_SHOWN = 40;
const MOVES_TO_AGREE = 3;
const WINGS = ['nb', 'bn'];

const referee = await loadFfish();

function onBoard(fen, moves, look) {
  const board = referee.variant(VARIANT, fen);
  try {
    for (const move of moves) board.push(move);
    return look(board);
  } finally {
    board.delete();
  }
}

export const start = (command) => startUci(command, [`UCI_Variant value ${VARIANT}`]);

/** A position after random set-ups and a few random moves, none a capture or a pass. */
export function opening(seed) {
  const { pick } = seeded(seed);
  const backRank = () => `r${pick(WINGS)}a1a${pick(WINGS)}r`;
  const fen = `${backRank()}/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/${backRank().toUpperCase()} w - - 0 1`;
  return onBoard(fen, [], (board) => {
    for (let made = 0; made < OPENING_MOVES; made++) {
      board.push(pick(board.legalMoves().split(' ').filter((move) => !isPass(move) && !board.isCapture(move))));
    }
    return board.fen();
  });
}

/** Whether both engines have seen the same side `bar` ahead, on each of their last few moves. Scores are Cho's. */
function agreedWinner(scores, bar) {
  const last = scores.slice(-2 * MOVES_TO_AGREE);
  if (last.length < 2 * MOVES_TO_AGREE) return undefined;
  return [1, 0].find((winner) => last.every((score) => (winner === 1 ? score : -score) >= bar));
}

const scoreOf = (info) => (info?.mate === undefined ? (info?.cp ?? 0) : info.mate * Infinity);

/**
 * Plays a game, and gives Cho's `score` (1, 0.5 or 0) and how it was `ended`. `players` are Cho's and Han's, each
 * `{ name, engine, times }`, and the milliseconds of each move are added to its `times`. An illegal move is an error.
 *
 * A move is limited by the words of `go`, or by a `clock` of `{ base, increment }` milliseconds.
 */
export async function play(players, first, { go, clock, resign, now = () => performance.now() }) {
  await Promise.all(players.map(({ engine }) => engine.ask('ucinewgame')));
  const [fens, moves, scores] = [[first], [], []];
  const left = [clock?.base, clock?.base];
  for (;;) {
    const from = Math.max(0, moves.length - MOVES_SHOWN);
    const [fen, shown] = [fens[from].replace(/\d+ \d+$/, '0 1'), moves.slice(from)];
    const [result, legal] = onBoard(fen, shown, (board) => [board.result(true), board.legalMoves().split(' ')]);
    if (result !== '*') return { score: { '1-0': 1, '0-1': 0 }[result] ?? 0.5, ended: 'by the rules' };
    if (moves.length === DRAWN_AT) return { score: 0.5, ended: 'by length' };
    const winner = resign && agreedWinner(scores, resign);
    if (winner !== undefined) return { score: winner, ended: 'by agreement' };

    const side = moves.length % 2;
    const { name, engine, times } = players[side];
    const position = `position fen ${fen} moves ${shown.join(' ')}`;
    const [cho, han] = left.map(Math.floor);
    const limit = clock ? `wtime ${cho} btime ${han} winc ${clock.increment} binc ${clock.increment}` : go;
    const asked = now();
    const { move, last } = await engine.search(position, `go ${limit}`);
    times.push(now() - asked);
    if (!legal.includes(move)) throw new Error(`${name} plays the illegal ${move} after: ${position}`);
    if (clock && times.at(-1) > left[side]) return { score: side, ended: `on time by ${name}` };
    if (clock) left[side] += clock.increment - times.at(-1);
    fens.push(onBoard(fens.at(-1), [move], (board) => board.fen()));
    moves.push(move);
    scores.push(side === 0 ? scoreOf(last) : -scoreOf(last));
  }
}
