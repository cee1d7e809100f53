// Alkkagi, as the page sees it.
import { text } from '../../text';
import type { Game } from '../game';
import { StoneMark, StoneSprites } from '../stones';
import { Board } from './board';
import { advise, describeMove } from './commentary';
import { Guide } from './guide';
import { Diagram, Emblem, Tally } from './pictures';
import { asAlkkagi } from './shots';
import { words } from './words';

import './alkkagi.css';

export const alkkagi: Game = {
  name: 'alkkagi',
  aspect: 1,
  Board,
  Sprites: StoneSprites,
  Cover: () => <Diagram shot="2:5000,21000" />,
  Guide,
  Emblem,
  SideMark: StoneMark,
  Tally,
  words,
  pass: () => null,
  describeMove,
  advise: (line) => advise(line.tip.state),
  progress: (state) => words().shotsLeft(asAlkkagi(state).moves_left),
  onPoints: ({ reason }) => reason === 'move-limit',
  // The board cannot make a shot that the rules refuse.
  explain: () => text().refusals['illegal-move'],
};
