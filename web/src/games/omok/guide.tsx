// The rules on one page. The winning row and the forbidden points in each diagram come from the rules themselves.
import { useMemo } from 'preact/hooks';

import { rules } from '../../state/resources';
import { GuidePage, RuleSets, Topic } from '../guide';
import { MARGIN, SPAN } from './notation';
import { Lines, Position } from './surface';
import { words } from './words';

const WON = '15/15/15/15/6o3o4/5x1oox5/6xxxo5/5ooxxo5/5xxoo1x4/5xoxo6/4o10/15/15/15/15 w';
const LESSONS = {
  four: '15/15/15/15/15/15/7o7/5xxxx6/6o1o6/15/15/15/15/15/15 w',
  fourThree: '15/15/15/15/15/8x6/6o1x6/4oxxxx6/6oo7/9o5/15/15/15/15/15 w',
  doubleThree: '15/15/15/15/15/8x6/6o1x6/6xx7/6oo7/9o5/15/15/15/15/15 b',
  doubleFour: '15/15/15/15/15/15/5o2o6/4x1x1x1x4/6o2o5/15/15/15/15/15/15 b',
  overline: '15/15/15/15/15/15/5o2oo5/4xxx1xx5/5oo8/15/15/15/15/15/15 b',
};

const WHOLE_BOARD = `${-MARGIN} ${-MARGIN} ${SPAN + 2 * MARGIN} ${SPAN + 2 * MARGIN}`;
const MIDDLE = '330 330 740 740';

/** The middle of the board in this position, or else the whole of a game that has been won. */
export function Diagram({ position = WON, label }: { position?: string; label?: string }) {
  const state = useMemo(() => rules.look({ game: 'omok', rules: 'renju', position }), [position]);
  const view = position === WON ? WHOLE_BOARD : MIDDLE;
  return (
    <svg class="diagram wood omok" viewBox={view} role="img" aria-label={label} aria-hidden={!label}>
      <Lines />
      <Position state={state} />
    </svg>
  );
}

function Lesson({ name }: { name: keyof typeof LESSONS }) {
  const text = words().guide.lessons[name];
  return (
    <Topic text={text}>
      <Diagram position={LESSONS[name]} label={text[0]} />
    </Topic>
  );
}

export function Guide() {
  const { guide, rules: ruleSets } = words();
  return (
    <GuidePage words={guide} picture={<Diagram label={guide.won} />}>
      <h2>{guide.winningTitle}</h2>
      <div class="lessons">
        <Lesson name="four" />
        <Lesson name="fourThree" />
      </div>

      <RuleSets title={guide.rulesTitle} rules={ruleSets} />

      <h2>{guide.forbiddenTitle}</h2>
      <div class="lessons">
        <Lesson name="doubleThree" />
        <Lesson name="doubleFour" />
        <Lesson name="overline" />
        <Topic text={guide.exceptions} />
      </div>
    </GuidePage>
  );
}
