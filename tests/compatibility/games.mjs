// For each game: how a match is opened, and the moves that reach each of its rules' endings.
import { KINGS_ALMOST_FACING, MATE_IN_ONE } from '../e2e/support/positions.mjs';

const words = (text) => text.split(' ');
const twice = (text) => words(`${text} ${text}`);

/** 200 moves, in which a piece of each side goes round its own loop. Loops of 7 and 8 points meet again after 112. */
function loops(first, second) {
  const step = (points, count) => points[count % points.length] + points[(count + 1) % points.length];
  return Array.from({ length: 100 }, (_, count) => [step(words(first), count), step(words(second), count)]).flat();
}

const ALL_BUT_A_STONE_EACH = [0, 1, 3, 4].flatMap((stone) => [`${stone}:0,-26000`, `${stone}:0,26000`]);
const FULL_BOARD = Array.from({ length: 15 }, (_, row) =>
  'xxoo'
    .repeat(5)
    .slice(2 * (row % 2))
    .slice(0, 15),
).join('/');

/** `side` moves first, `opening` is a move by each side, and `level` is the weakest. */
export const GAMES = {
  janggi: {
    side: 'cho',
    level: 'beginner',
    opening: ['a4b4', 'a7b7'],
    endings: [
      { reason: 'checkmate', position: MATE_IN_ONE, moves: ['b1b10'] },
      { reason: 'bikjang', position: KINGS_ALMOST_FACING, moves: ['e4d4', 'pass'] },
      { reason: 'bare-king', rules: 'no-facing', position: '4k4/9/9/p8/9/9/9/9/9/R2K5 w', moves: ['a1a7'] },
      { reason: 'repetition', moves: twice('b1c3 b10c8 c3b1 c8b10') },
      { reason: 'repetition', rules: 'modern', moves: [...twice('a1a2 a7b7 a2a1 b7a7'), 'a1a2'] },
      { reason: 'double-pass', rules: 'modern', setup: 'bnnb', moves: words('a4b4 a7b7 pass pass') },
      {
        reason: 'move-limit',
        position: '5k3/9/9/6r2/9/9/9/9/R8/3K5 w',
        moves: loops('a2 b2 c2 c3 c4 b4 a4', 'g7 h7 i7 i8 i9 h9 g9 g8'),
      },
    ],
  },
  omok: {
    side: 'black',
    level: 'easy',
    opening: ['h8', 'i9'],
    endings: [
      { reason: 'five', rules: 'renju', moves: words('f8 a1 g8 a3 h9 a5 h10 a7 e8 c1 d8 c3 h8') },
      { reason: 'five', rules: 'korean', moves: words('a1 h8 a3 h9 a5 h10 a7 h11 a9 h12') },
      { reason: 'full-board', rules: 'exact', position: `1${FULL_BOARD.slice(1)} b`, moves: ['a15'] },
    ],
  },
  alkkagi: {
    side: 'black',
    level: 'easy',
    opening: ['2:-1700,20000', '0:1234,-5678'],
    endings: [
      { reason: 'knockout', rules: '5', moves: [...ALL_BUT_A_STONE_EACH, '2:1234,5678', '2:0,26000'] },
      { reason: 'knockout', rules: '5', moves: [...ALL_BUT_A_STONE_EACH, '2:-1700,20000', '2:0,7500', '2:0,26000'] },
      {
        reason: 'move-limit',
        rules: '9',
        position: `500,300${';-'.repeat(8)}/${'-;'.repeat(8)}500,700 w 199`,
        moves: ['8:500,0'],
      },
    ],
  },
  'reverse-chess': {
    side: 'black',
    level: 'easy',
    opening: ['e7e5', 'f2f3'],
    endings: [
      { reason: 'checkmate', moves: words('e7e5 f2f3 a7a6 g2g4 e8e7 b1c3 e7h4') },
      { reason: 'bare-king', position: '7k/8/8/8/8/8/p6P/2R4K b', moves: ['a2a1n', 'c1a1'] },
      { reason: 'lone-island', position: 'k7/8/8/p7/8/P7/8/7K w', moves: ['a3a4'] },
      { reason: 'stalemate', position: 'k7/2Q5/8/6p1/8/6P1/8/7K w', moves: ['g3g4'] },
      { reason: 'repetition', moves: twice('g8f6 g1f3 f6g8 f3g1') },
      {
        reason: 'move-limit',
        position: 'k7/8/8/1r6/8/8/4R3/7K b',
        moves: loops('b5 c5 d5 d6 d7 c7 b7', 'e2 f2 g2 g3 g4 f4 e4 e3'),
      },
    ],
  },
};
