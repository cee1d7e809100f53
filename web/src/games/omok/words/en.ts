// Omok in English. This object's shape is the one that every language must fill.
import type { Point, Side } from '../notation';

const sides = { black: 'Black', white: 'White' };

export const en = {
  name: 'Omok',
  tagline: 'Five in a row, no sign-up.',
  sides,
  rules: {
    freestyle: { name: 'Freestyle', about: 'Five or more in a row wins, and nothing is forbidden.' },
    exact: { name: 'Exact', about: 'Only exactly five wins. Six or more is allowed, but does nothing.' },
    korean: { name: 'Korean', about: 'Exactly five wins, and neither side may make a double three.' },
    renju: { name: 'Renju', about: 'Black may not make a double three, a double four or an overline. White may.' },
  },
  setups: {},
  reasons: { five: 'Five in a row', 'full-board': 'No point left to play' },

  board: 'Omok board. Arrow keys move, Enter places a stone.',
  tapAgain: (point: Point) => `Tap ${point} again to play there`,
  marked: (side: Side) => `The points marked in red are forbidden to ${sides[side]}.`,
  fouls: {
    'double-three': 'forbidden: double three',
    'double-four': 'forbidden: double four',
    overline: 'forbidden: overline',
  },
  objections: {
    'a double three is forbidden': 'Forbidden: that makes two open threes at once.',
    'a double four is forbidden': 'Forbidden: that makes two fours at once.',
    'an overline is forbidden': 'Forbidden: that makes six or more in a row.',
  },

  guide: {
    title: 'How to play omok',
    goal: 'Be the first to get five of your stones in a row: across, down or diagonally.',
    basics: [
      'Black goes first. Each turn, put one stone on any free point where the lines cross.',
      'Stones never move and are never captured, and there is no passing.',
      'If the side to move has no point left to play, the match is a draw.',
    ],
    won: 'A finished game, with Black’s five marked',
    winningTitle: 'How to win',
    rulesTitle: 'Rule sets',
    forbiddenTitle: 'Forbidden points',
    lessons: {
      four: [
        'The open four',
        'Four in a row with both ends free cannot be stopped. So block a three while both its ends are still open.',
      ],
      fourThree: [
        'A four and a three',
        'Make two threats with one stone. White must block the four, and the three then becomes an open four.',
      ],
      doubleThree: [
        'Double three',
        'One stone makes two threes that could each become an open four. Forbidden to both sides under Korean ' +
          'rules, and to Black in renju.',
      ],
      doubleFour: ['Double four', 'One stone makes two fours, even on a single line. Forbidden to Black in renju.'],
      overline: ['Overline', 'Six or more in a row. Forbidden to Black in renju, while White wins with it.'],
    },
    exceptions: [
      'What is not forbidden',
      'A move that wins is always allowed. A three counts only if a legal move can turn it into an open four. ' +
        'The board marks every forbidden point and refuses a stone there, so a slip never loses the match.',
    ],
    controls: [
      'Controls',
      'Click a point. On a small touch screen, tap once to aim and again to play. With a keyboard, Tab to the ' +
        'board, move with the arrow keys and press Enter. Away from the board, ← and → step through the moves.',
    ],
  },
};

export type OmokWords = typeof en;
