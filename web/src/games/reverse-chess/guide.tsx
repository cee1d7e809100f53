// The rules on one page, the way to win first. The marks in each diagram come from the rules themselves.
import { useTitle } from '../../ui/hooks';
import { MOVES, MUST_CAPTURE, WINS } from './lessons';
import { Diagram, type DiagramProps } from './pictures';
import { words } from './words';

const keysOf = <T extends object>(record: T) => Object.keys(record) as (keyof T)[];

function Lesson({ text: [title, body], ...diagram }: DiagramProps & { text: readonly string[] }) {
  return (
    <section class="card lesson">
      {diagram.position && <Diagram {...diagram} corner="a8" label={title} />}
      <div>
        <h3>{title}</h3>
        <p>{body}</p>
      </div>
    </section>
  );
}

export function Guide() {
  const { guide } = words();
  useTitle(guide.title);
  return (
    <article class="guide">
      <div class="opening">
        <div>
          <h1>{guide.title}</h1>
          <p class="lead">{guide.goal}</p>
          <ul>
            {guide.basics.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
        <Diagram label={guide.start} />
      </div>

      <h2>{guide.winTitle}</h2>
      <div class="lessons">
        <Lesson text={guide.mustCapture} position={MUST_CAPTURE} />
        {keysOf(WINS).map((reason) => (
          <Lesson key={reason} text={guide.wins[reason]} position={WINS[reason]} />
        ))}
        <Lesson text={guide.draws} />
        <Lesson text={guide.tip} />
      </div>

      <h2>{guide.piecesTitle}</h2>
      <div class="lessons">
        {keysOf(MOVES).map((kind) => (
          <Lesson key={kind} text={guide.pieces[kind]} {...MOVES[kind]} />
        ))}
      </div>

      <h2>{guide.controls[0]}</h2>
      <p>{guide.controls[1]}</p>
    </article>
  );
}
