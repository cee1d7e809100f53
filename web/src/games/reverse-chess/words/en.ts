// Reverse chess in English. This object's shape is the one that every language must fill.
import type { Point } from '../../grid/grid';
import { kindOf, sideOf } from '../notation';

interface Step {
  letter: string;
  from: Point;
  to: Point;
  victim: string | undefined;
  /** Empty unless a pawn promotes. */
  becomes: string;
}

const KINDS = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };

const side = (name: string) => (name === 'white' ? 'White' : 'Black');
const kind = (letter: string) => KINDS[kindOf(letter)];
const piece = (letter: string) => `${side(sideOf(letter))} ${kind(letter)}`;

export const en = {
  name: 'Reverse chess',
  tagline: 'Lose your pieces to win.',
  sides: { black: 'Black', white: 'White' },
  rules: { standard: { name: 'Standard', about: 'Captures are compulsory. Lose every piece but your king to win.' } },
  setups: {},
  reasons: {
    'bare-king': 'The winner lost all but the king',
    checkmate: 'The winner was checkmated',
    'lone-island': 'Only the winner’s king could move',
    stalemate: 'Stalemate',
    repetition: 'The same position three times',
    'move-limit': '200 moves',
  },

  board: 'Chessboard. Arrow keys move, Enter picks up and puts down.',
  canMoveHere: 'legal move',
  canCapture: 'can make the compulsory capture',
  promotion: 'Promote the pawn to',
  cancelPromotion: 'Leave the pawn',
  point: (point: Point) => point,
  kind,
  piece,
  toLose: (pieces: number) => (pieces > 0 ? `${pieces} to lose` : 'King alone'),
  lost: (pieces: string[]) => `Lost so far: ${pieces.join(', ')}`,
  movesLeft: (moves: number) => `${moves} ${moves === 1 ? 'move' : 'moves'} left`,

  spoken: ({ letter, from, to, victim, becomes }: Step) =>
    `${piece(letter)} ${from} to ${to}${victim ? `, takes ${kind(victim)}` : ''}${becomes && `, becomes a ${kind(becomes)}`}.`,
  check: 'Check!',
  notices: {
    goal: 'Win by losing every piece but your king, or by being checkmated. Captures are compulsory.',
    check: 'Check! The king must be made safe.',
    checkAndCapture: 'Check! It can be answered by a capture, so it must be.',
    mustCapture: (mover: string, ways: number) =>
      `${side(mover)} must capture${ways > 1 ? `, in one of the ${ways} marked ways` : ', as marked'}.`,
  },
  /** By how each begins. The rules give their objections in English already. */
  objections: null as readonly (readonly [opening: string, words: string])[] | null,

  guide: {
    title: 'How to play reverse chess',
    goal: 'Chess turned round: you win by getting rid of your pieces.',
    basics: [
      'Black moves first. Its king and queen have changed places, so each queen faces the other king.',
      'If you can capture, you must. So offer your pieces, and leave your opponent no choice.',
      'Check works as in chess: you may never leave your king under attack.',
      'There is no castling and no en passant.',
    ],
    start: 'The starting position, from Black’s side',
    winTitle: 'How to win',
    mustCapture: [
      'Force captures',
      'When any legal move captures, only captures are legal. The board marks them, and you choose among them. ' +
        'Here the knight must take the bishop or the pawn.',
    ],
    wins: {
      'bare-king': ['Win 1: only your king is left', 'Black has lost everything else, so Black wins.'],
      checkmate: [
        'Win 2: you are checkmated',
        'Black’s king cannot escape the rook, so Black wins. Take care never to give checkmate.',
      ],
      'lone-island': [
        'Win 3: the lone island',
        'It is your turn, you are not in check, and only your king can move, with nothing to capture. ' +
          'Black’s pawn is blocked, so Black wins.',
      ],
    },
    draws: [
      'Draws',
      'A match is drawn by stalemate (no legal move, and no check), when a position stands for the third time, ' +
        'and after 200 moves by both sides together. Resigning or running out of time loses.',
    ],
    tip: [
      'A first tip',
      'A piece with a long reach is a burden. Once your queen or bishop starts capturing, your opponent can ' +
        'feed it one piece after another.',
    ],
    piecesTitle: 'The pieces',
    pieces: {
      k: ['King', 'One square in any direction, but never onto an attacked one.'],
      q: ['Queen', 'Any distance along a clear file, rank or diagonal.'],
      r: ['Rook', 'Any distance along a clear file or rank.'],
      b: ['Bishop', 'Any distance along a clear diagonal.'],
      n: ['Knight', 'Two squares one way and one the other, over anything in between.'],
      p: [
        'Pawn',
        'One square forward, or two from where it starts. It captures one square diagonally forward. ' +
          'On the far rank it becomes a queen, rook, bishop or knight.',
      ],
    },
    controls: [
      'Controls',
      'Tap a piece and then a dot, or drag it. With a keyboard, Tab to the board, move with the arrow keys and ' +
        'press Enter; Q, R, B or N chooses a promotion. Away from the board, ← and → step through the moves.',
    ],
  },
};

export type ChessWords = typeof en;
