// The rules on one page. The dots in each diagram, and each piece's worth, come from the rules themselves.
import { useMemo } from 'preact/hooks';

import { rules } from '../../state/resources';
import { GuidePage, RuleSets, Topic } from '../guide';
import { asJanggi, type Kind, type Point } from './notation';
import { Diagram, SetupPicture } from './pictures';
import { PieceIcon } from './pieces';
import { words } from './words';

const LESSONS: readonly { kind: Kind; position: string; piece: Point; view: [Point, Point] }[] = [
  { kind: 'k', position: '3k5/9/9/9/4p4/9/9/9/4K4/3A5 w', piece: 'e2', view: ['c5', 'g1'] },
  { kind: 'a', position: '3k5/9/9/9/4p4/9/9/3A5/9/4K4 w', piece: 'd3', view: ['c5', 'g1'] },
  { kind: 'r', position: '4k4/9/3R1n3/9/3P5/9/9/9/9/5K3 w', piece: 'd8', view: ['c10', 'g6'] },
  { kind: 'c', position: '3k5/9/2r6/9/9/2P6/2Cn2c2/9/9/5K3 w', piece: 'c4', view: ['c8', 'g4'] },
  { kind: 'n', position: '3k5/9/9/4p4/4N4/9/9/9/9/5K3 w', piece: 'e6', view: ['c8', 'g4'] },
  { kind: 'b', position: '3k5/9/5p3/9/4B4/9/9/9/9/5K3 w', piece: 'e6', view: ['b9', 'h3'] },
  { kind: 'p', position: '5k3/9/3P5/9/9/9/9/9/9/4K4 w', piece: 'd8', view: ['c10', 'g6'] },
];
const MATE = '3k2R2/2R6/9/9/4p4/9/9/9/9/5K3 b';
const BIKJANG = '3a5/4k4/9/2p6/9/9/6P2/9/4K4/5A3 w';

/** The score of a side that has only this piece beside its king. */
function worth(kind: Kind): number {
  const letter = kind.toUpperCase();
  const position = kind === 'a' ? '3k5/9/9/9/9/9/9/9/9/3AK4 w' : `3k5/9/9/9/9/${letter}8/9/9/9/4K4 w`;
  return asJanggi(rules.look({ game: 'janggi', rules: 'standard', position })).score.cho;
}

function PieceLesson({ kind, ...diagram }: (typeof LESSONS)[number]) {
  const { guide, points } = words();
  const [name = '', moves] = guide.pieces[kind];
  const value = useMemo(() => (kind === 'k' ? null : worth(kind)), [kind]);
  return (
    <section class="card lesson">
      <Diagram {...diagram} label={guide.movesOf(name)} />
      <div>
        <h3>
          {name} {value !== null && <small>{points(value)}</small>}
        </h3>
        <div class="faces">
          <PieceIcon letter={kind.toUpperCase()} faces="hanja" />
          <PieceIcon letter={kind} faces="hanja" />
          <PieceIcon letter={kind.toUpperCase()} faces="hangul" />
          <PieceIcon letter={kind} faces="hangul" />
        </div>
        <p>{moves}</p>
      </div>
    </section>
  );
}

export function Guide() {
  const { guide, setups, rules: ruleSets } = words();
  return (
    <GuidePage words={guide} picture={<Diagram label={guide.start} />}>
      <h2>{guide.piecesTitle}</h2>
      <div class="lessons">
        {LESSONS.map((lesson) => (
          <PieceLesson key={lesson.kind} {...lesson} />
        ))}
        <Topic text={guide.pass} />
      </div>

      <h2>{guide.setups[0]}</h2>
      <p>{guide.setups[1]}</p>
      <div class="setups">
        {Object.entries(setups).map(([setup, name]) => (
          <figure key={setup}>
            <SetupPicture side="cho" setup={setup} />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>

      <h2>{guide.endTitle}</h2>
      <div class="lessons">
        <Topic text={guide.mate}>
          <Diagram position={MATE} view={['c10', 'g6']} label={guide.mate[0]} />
        </Topic>
        <Topic text={guide.bikjang}>
          <Diagram position={BIKJANG} label={guide.bikjang[0]} />
        </Topic>
        <Topic text={guide.onPoints} />
        <Topic text={guide.clock} />
      </div>

      <RuleSets title={guide.rulesTitle} rules={ruleSets} />
    </GuidePage>
  );
}
