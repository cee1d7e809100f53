// Reverse chess, as the page sees it.
import { text } from '../../text';
import type { Game } from '../game';
import { Board } from './board';
import { advise, describeMove } from './commentary';
import { Guide } from './guide';
import { asChess, grid } from './notation';
import { Diagram, SideMark, Tally } from './pictures';
import { Sprites } from './surface';
import { words } from './words';

import './reverse-chess.css';

export const reverseChess: Game = {
  name: 'reverse-chess',
  aspect: 1,
  Board,
  premoves: true,
  Sprites,
  Cover: () => <Diagram />,
  Guide,
  SideMark,
  Tally,
  analysis: { grid, flippedBy: 'black' },
  words,
  pass: () => null,
  describeMove,
  advise,
  progress: (state) => words().movesLeft(asChess(state).moves_left),
  onPoints: () => false,
  explain(objection) {
    const { objections } = words();
    if (!objections) return `${objection.charAt(0).toUpperCase()}${objection.slice(1)}.`;
    return objections.find(([opening]) => objection.startsWith(opening))?.[1] ?? text().refusals['illegal-move'];
  },
};
