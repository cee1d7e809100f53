// The parts of which every game's one-page guide is made.
import type { ComponentChildren } from 'preact';

import { useTitle } from '../ui/hooks';
import type { GameWords } from './game';

/** A heading and its paragraph. */
type Passage = readonly string[];

interface GuidePageProps {
  words: { title: string; goal: string; basics: readonly string[]; controls?: Passage };
  /** Beside the opening. */
  picture: ComponentChildren;
  children: ComponentChildren;
}

export function GuidePage({ words: { title, goal, basics, controls }, picture, children }: GuidePageProps) {
  useTitle(title);
  return (
    <article class="guide">
      <div class="opening">
        <div>
          <h1>{title}</h1>
          <p class="lead">{goal}</p>
          <ul>
            {basics.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
        {picture}
      </div>
      {children}
      {controls && (
        <>
          <h2>{controls[0]}</h2>
          <p>{controls[1]}</p>
        </>
      )}
    </article>
  );
}

export function Topic({ text: [title, body], children }: { text: Passage; children?: ComponentChildren }) {
  return (
    <section class="card lesson">
      {children}
      <div>
        <h3>{title}</h3>
        <p>{body}</p>
      </div>
    </section>
  );
}

export function RuleSets({ title, rules }: { title: string; rules: GameWords['rules'] }) {
  const all = Object.values(rules);
  return (
    <>
      <h2>{title}</h2>
      <div class={all.length % 3 === 0 ? 'lessons three' : 'lessons'}>
        {all.map(({ name, about }) => (
          <Topic key={name} text={[name, about]} />
        ))}
      </div>
    </>
  );
}
