// One game of `janggimodern` between two UCI engines, with ffish as the referee.
import { isPass, loadFfish, seeded } from '../referee/referee.mjs';

export const VARIANT = 'janggimodern';
const DRAWN_AT = 400;
const OPENING_MOVES = 4;
// Engines differ on how many moves may pass without a capture. So everyone is shown only the last few, from a position
// whose counter is zero, and nobody comes near a limit.
const MOVES_SHOWN = 40;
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

/** A position after random set-ups and a few random moves, none a capture or a pass. */
export function opening(seed) {
  const { pick } = seeded(seed);
  const backRank = () => `r${pick(WINGS)}a1a${pick(WINGS)}r`;
  const start = `${backRank()}/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/${backRank().toUpperCase()} w - - 0 1`;
  return onBoard(start, [], (board) => {
    for (let made = 0; made < OPENING_MOVES; made++) {
      board.push(pick(board.legalMoves().split(' ').filter((move) => !isPass(move) && !board.isCapture(move))));
    }
    return board.fen();
  });
}

/** Cho's score: 1, 0.5 or 0. `players` are Cho's and Han's, each `{ name, engine }`. An illegal move is an error. */
export async function play(players, start, go) {
  await Promise.all(players.map(({ engine }) => engine.ask('ucinewgame')));
  const [fens, moves] = [[start], []];
  for (;;) {
    const from = Math.max(0, moves.length - MOVES_SHOWN);
    const [fen, shown] = [fens[from].replace(/\d+ \d+$/, '0 1'), moves.slice(from)];
    const [result, legal] = onBoard(fen, shown, (board) => [board.result(true), board.legalMoves().split(' ')]);
    if (result !== '*') return { '1-0': 1, '0-1': 0 }[result] ?? 0.5;
    if (moves.length === DRAWN_AT) return 0.5;

    const { name, engine } = players[moves.length % 2];
    const position = `position fen ${fen} moves ${shown.join(' ')}`;
    const { move } = await engine.search(position, go);
    if (!legal.includes(move)) throw new Error(`${name} plays the illegal ${move} after: ${position}`);
    fens.push(onBoard(fens.at(-1), [move], (board) => board.fen()));
    moves.push(move);
  }
}
