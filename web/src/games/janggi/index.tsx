// Janggi, as the page sees it.
import { lookUp, text } from '../../text';
import type { Game } from '../game';
import { Board } from './board';
import { advise, passOf, describeMove } from './commentary';
import { editing } from './editor';
import { grid, HEIGHT, WIDTH } from './geometry';
import { Guide } from './guide';
import { asJanggi } from './notation';
import { Diagram, SetupPicture, SideMark, Tally } from './pictures';
import { Sprites } from './pieces';
import { words } from './words';

import './janggi.css';

const SCORED_ENDINGS = ['bikjang', 'bare-king', 'repetition', 'move-limit', 'double-pass'];

export const janggi: Game = {
  name: 'janggi',
  aspect: WIDTH / HEIGHT,
  Board,
  premoves: true,
  setsUpFirst: 'han',
  receivesOdds: 'cho',
  Sprites,
  Cover: () => <Diagram />,
  Guide,
  SideMark,
  Tally,
  SetupPicture,
  editing,
  analysis: { grid, flippedBy: 'han' },
  puzzleThemes: ['mate-in-1', 'hanging-piece', 'fork', 'mate-in-2', 'combination', 'sacrifice', 'mate-in-3', 'long-mate'],
  words,
  pass: passOf,
  describeMove,
  describeExplanation: (explanation) => lookUp(words().explanations, explanation.kind)?.(explanation),
  advise,
  progress: (state) => words().movesLeft(asJanggi(state).moves_left),
  // A result of version 0.1.0 has no `victory`. Under its modern rules a repetition can be lost by the side that is ahead.
  onPoints: ({ reason, winner, score, victory }) =>
    victory
      ? victory === 'points'
      : SCORED_ENDINGS.includes(reason) &&
        Object.values(score ?? {}).every((points = 0) => points <= (score?.[winner ?? ''] ?? 0)),
  explain(objection) {
    const { objections } = words();
    if (!objections) return `${objection.charAt(0).toUpperCase()}${objection.slice(1)}.`;
    return lookUp(objections, objection) ?? text().refusals['illegal-move'];
  },
};
