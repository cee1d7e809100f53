// Omok, as the page sees it.
import { lookUp, text } from '../../text';
import type { Game } from '../game';
import { gridOf } from '../grid/grid';
import { StoneMark, StoneSprites } from '../stones';
import { Board } from './board';
import { Diagram, Guide } from './guide';
import { asOmok, MARGIN, type Side, SIZE } from './notation';
import { words } from './words';

import './omok.css';

export const omok: Game = {
  name: 'omok',
  aspect: 1,
  Board,
  premoves: true,
  symmetric: true,
  Sprites: StoneSprites,
  Cover: () => <Diagram />,
  Guide,
  SideMark: StoneMark,
  Tally: () => null,
  analysis: { grid: gridOf({ files: SIZE, ranks: SIZE, margin: MARGIN, reach: 0.71 }) },
  puzzleThemes: ['win-in-2', 'four-three', 'vcf', 'vct'],
  words,
  pass: () => null,
  describeMove: (move, before) => ({
    written: move,
    spoken: `${words().sides[before.to_move as Side]} ${move}.`,
    callout: null,
    sound: 'move',
  }),
  advise({ tip }) {
    const { forbidden, to_move } = asOmok(tip.state);
    const marked = Object.keys(forbidden).length > 0;
    return {
      notice: marked ? { text: words().marked(to_move as Side), tone: 'plain' } : null,
      risky: [],
      final: new Map(),
    };
  },
  progress: () => null,
  onPoints: () => false,
  explain: (objection) => lookUp(words().objections, objection) ?? text().refusals['illegal-move'],
};
