// The rules on one page, the way to win first. The marks in each diagram come from the rules themselves.
import { GuidePage, Topic } from '../guide';
import { MOVES, MUST_CAPTURE, WINS } from './lessons';
import { Diagram, type DiagramProps } from './pictures';
import { words } from './words';

const keysOf = <T extends object>(record: T) => Object.keys(record) as (keyof T)[];

function Lesson({ text, ...diagram }: DiagramProps & { text: readonly string[] }) {
  return (
    <Topic text={text}>
      <Diagram {...diagram} corner="a8" label={text[0]} />
    </Topic>
  );
}

export function Guide() {
  const { guide } = words();
  return (
    <GuidePage words={guide} picture={<Diagram label={guide.start} />}>
      <h2>{guide.winTitle}</h2>
      <div class="lessons">
        <Lesson text={guide.mustCapture} position={MUST_CAPTURE} />
        {keysOf(WINS).map((reason) => (
          <Lesson key={reason} text={guide.wins[reason]} position={WINS[reason]} />
        ))}
        <Topic text={guide.draws} />
        <Topic text={guide.tip} />
      </div>

      <h2>{guide.piecesTitle}</h2>
      <div class="lessons">
        {keysOf(MOVES).map((kind) => (
          <Lesson key={kind} text={guide.pieces[kind]} {...MOVES[kind]} />
        ))}
      </div>
    </GuidePage>
  );
}
