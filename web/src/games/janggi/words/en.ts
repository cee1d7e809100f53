// Janggi in English. This object's shape is the one that every language must fill.
import { kindOf, type Point, sideOf } from '../notation';
import { inEnglish } from './explanations';

export interface Step {
  letter: string;
  from: Point;
  to: Point;
  victim: string | undefined;
}

const KINDS = { k: 'king', a: 'guard', r: 'chariot', c: 'cannon', n: 'horse', b: 'elephant', p: 'soldier' };
const INITIALS = { k: 'K', a: 'A', r: 'R', c: 'C', n: 'H', b: 'E', p: '' };

const side = (name: string) => (name === 'cho' ? 'Cho' : 'Han');
const piece = (letter: string) => `${side(sideOf(letter))} ${KINDS[kindOf(letter)]}`;

/** Null in a draw. */
type Winner = string | null;
const onPoints = (winner: Winner) => (winner === null ? 'it is a draw' : `${side(winner)} wins on points`);
const wouldEnd = (winner: Winner) => (winner === null ? 'it would be a draw' : `${side(winner)} would win`);

export const en = {
  name: 'Janggi',
  tagline: 'Korean chess, no sign-up.',
  sides: { cho: 'Cho', han: 'Han' },
  rules: {
    standard: { name: 'Standard', about: 'With bikjang. A third repetition, or 200 moves, goes to points.' },
    'no-facing': { name: 'No facing', about: 'As standard, but the kings may never face each other.' },
    modern: { name: 'Modern', about: 'As played online: no bikjang, and repeating a move three times loses.' },
    association: {
      name: 'Association',
      about:
        'The Korea Janggi Association’s. As modern until both sides have under 30 points, and then with bikjang. ' +
        'A king’s capture can make one sooner. 400 moves go to points.',
      advanced: true,
    },
    federation: {
      name: 'Federation',
      about: 'The Korea Janggi Federation’s. With bikjang, and a perpetual check loses. Two passes, or 400 moves, go to points.',
      advanced: true,
    },
    traditional: {
      name: 'Traditional',
      about: 'As the federation’s, but points decide nothing: those endings are draws, and a draw can be agreed.',
      advanced: true,
    },
  },
  setups: { nbbn: 'Inner elephants', nbnb: 'Right elephant', bnbn: 'Left elephant', bnnb: 'Outer elephants' },
  openings: {
    formations: {
      gwima: 'Gwima',
      wonangma: 'Wonangma',
      yanggwima: 'Yanggwima',
      myeonsang: 'Myeonsang',
      myeonma: 'Myeonma',
      'gwima-myeonma': 'Gwima myeonma',
      'yanggwima-myeonsang': 'Yanggwima myeonsang',
    },
    kinds: { eotsang: 'eotsang', matsang: 'matsang' },
  },
  handicaps: {
    title: 'Handicap',
    about: 'The stronger player takes Han, gives up those pieces and moves first. The match does not count.',
    names: {
      elephant: 'Elephant odds',
      horse: 'Horse odds',
      cannon: 'Cannon odds',
      chariot: 'Chariot odds',
      'chariot-cannon': 'Chariot + cannon',
      'two-chariots': 'Two chariots',
    },
  },
  reasons: {
    checkmate: 'Checkmate',
    bikjang: 'Bikjang',
    'bare-king': 'A bare king',
    repetition: 'Repetition',
    'move-limit': 'The move limit',
    'double-pass': 'Two passes',
  },

  board: 'Janggi board. Arrow keys move, Enter picks up and puts down.',
  canMoveHere: 'legal move',
  coordinates: { file: (point: Point) => point.charAt(0), rank: (point: Point) => point.slice(1) },
  point: (point: Point) => point,
  piece,
  points: (points: number) => `${points} pts`,
  withDeom: 'with deom 1.5',
  captured: (pieces: string[]) => `Captured: ${pieces.join(', ')}`,
  movesLeft: (moves: number) => `${moves} ${moves === 1 ? 'move' : 'moves'} left`,

  written: ({ letter, from, to, victim }: Step) => `${INITIALS[kindOf(letter)]}${from}${victim ? '×' : '–'}${to}`,
  checkMark: '+',
  mateMark: '#',
  spoken: ({ letter, from, to, victim }: Step) =>
    `${piece(letter)} ${from} to ${to}${victim ? `, takes ${KINDS[kindOf(victim)]}` : ''}.`,
  passed: (who: string) => `${side(who)} passes.`,
  calls: { check: 'Check!', bikjang: 'Bikjang!', mate: 'Checkmate!', pass: 'Pass' },
  notices: {
    check: 'Check! The king is under attack.',
    bikjang: (mover: string, winner: Winner) => `Bikjang! If ${side(mover)} passes, ${onPoints(winner)}.`,
    bikjangNext: (move: string, rival: string, draws: boolean) =>
      `${move} makes a bikjang: ${side(rival)} can pass and ${draws ? 'draw' : 'win on points'}.`,
    passNext: (rival: string, draws: boolean) => `${side(rival)} can then pass too, and ${draws ? 'draw' : 'win on points'}.`,
    repetition: (move: string, winner: Winner) => `${move} ends the match by repetition: ${wouldEnd(winner)}.`,
    repetitionNext: (move: string, winner: Winner) =>
      `After ${move}, the reply can end the match by repetition: ${wouldEnd(winner)}.`,
    mustPass: 'No piece can move, so the only move is to pass.',
  },
  explanations: inEnglish((letter) => KINDS[kindOf(letter)]),
  /** The rules give their objections in English already. */
  objections: null as Readonly<Record<string, string>> | null,

  guide: {
    title: 'How to play janggi',
    goal: 'Two armies, Cho and Han, each try to trap the other’s king.',
    basics: [
      'Pieces stand where the lines cross. Cho (blue) moves first; Han (red, with a ring) follows.',
      'Each turn, move one piece or pass. Land on an enemy piece to capture it.',
      'The square with the X is the palace. Its diagonals are lines too.',
      'There is no river, and no piece is ever promoted.',
    ],
    start: 'The starting position',
    piecesTitle: 'The pieces',
    movesOf: (name: string) => `${name}: its moves, marked with dots`,
    pieces: {
      k: ['King', 'One step along a line, and never out of its palace.'],
      a: ['Guard', 'Just as the king: one step along a line in the palace.'],
      r: ['Chariot', 'Any distance along a line, the palaces’ diagonals included.'],
      c: ['Cannon', 'As the chariot, but it must jump exactly one piece. It never jumps or captures a cannon.'],
      n: ['Horse', 'One step straight, then one diagonally. A piece on the first step blocks it.'],
      b: ['Elephant', 'One step straight, then two diagonally. A piece on either step between blocks it.'],
      p: ['Soldier', 'One step forward or sideways, and forward along the enemy palace’s diagonals.'],
    },
    pass: [
      'Passing',
      'Instead of moving you may pass, unless your king is in check. A side whose pieces cannot move must pass: ' +
        'there is no stalemate.',
    ],
    endTitle: 'How a match ends',
    mate: [
      'Check and checkmate',
      'An attack on the king is check (janggun). It must be answered at once, and not by a pass. ' +
        'If nothing answers it, that is checkmate, and the attacker wins.',
    ],
    bikjang: [
      'Bikjang',
      'When the kings face each other on an open file, the side to move must break the line or pass. ' +
        'A pass ends the match on points.',
    ],
    onPoints: [
      'On points',
      'Each side starts with 72 points, and Han gets a deom of 1.5 for moving second, so there are no draws. ' +
        'Points also decide when a position stands for the third time, when a side has only its king, ' +
        'and after 200 moves. Resigning or running out of time loses whatever the points. The other rule sets differ, as below.',
    ],
    setups: ['Set-ups', 'Before play, each side may swap its horse and elephant on either wing. Han chooses first.'],
    rulesTitle: 'Rule sets',
    clock: [
      'The clock',
      'Main time runs first. Then comes byo-yomi: move within a period and you keep it; let it run out and it is ' +
        'spent. Spend the last and you lose.',
    ],
    controls: [
      'Controls',
      'Tap a piece and then a dot, or drag it. With a keyboard, Tab to the board, move with the arrow keys and ' +
        'press Enter. Away from the board, ← and → step through the moves. Ctrl+Z is undo.',
    ],
  },
};

export type JanggiWords = typeof en;
