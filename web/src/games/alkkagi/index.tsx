// Alkkagi, as the page sees it.
import { text } from '../../text';
import type { Game } from '../game';
import { Board } from './board';
import { Sprites } from './drawing';
import { Guide } from './guide';
import { Diagram, SideMark, Tally } from './pictures';
import { asAlkkagi } from './shots';
import { advise, tell } from './telling';
import { words } from './words';

import './alkkagi.css';

export const alkkagi: Game = {
  name: 'alkkagi',
  aspect: 1,
  Board,
  Sprites,
  Cover: () => <Diagram shot="2:5000,21000" />,
  Guide,
  SideMark,
  Tally,
  words,
  pass: () => null,
  tell,
  advise: (line) => advise(line.tip.state),
  progress: (state) => words().shotsLeft(asAlkkagi(state).moves_left),
  onPoints: ({ reason }) => reason === 'move-limit',
  // The board cannot make a shot that the rules refuse.
  explain: () => text().refusals['illegal-move'],
};
