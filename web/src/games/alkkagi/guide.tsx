// The rules of alkkagi on one page.
import type { ComponentChildren } from 'preact';

import { useTitle } from '../../ui/hooks';
import { Diagram } from './pictures';
import { words } from './words';

function Topic({ text: [title, body], children }: { text: readonly string[]; children?: ComponentChildren }) {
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

export function Guide() {
  const { guide, rules: ruleSets } = words();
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
        <Diagram shot="2:5000,21000" label={guide.start} />
      </div>

      <h2>{guide.shootingTitle}</h2>
      <div class="lessons">
        <Topic text={guide.full}>
          <Diagram position="500,450;-;-;-;-/500,850;-;-;-;- b 0" shot="0:0,22000" label={guide.full[0]} />
        </Topic>
        <Topic text={guide.cut}>
          <Diagram position="500,450;-;-;-;-/450,850;590,920;-;-;- b 0" shot="0:0,26000" label={guide.cut[0]} />
        </Topic>
        <Topic text={guide.pointer} />
        <Topic text={guide.keyboard} />
      </div>

      <h2>{guide.endTitle}</h2>
      <div class="lessons three">
        <Topic text={guide.knockout} />
        <Topic text={guide.limit} />
        <Topic text={guide.clock} />
      </div>

      <h2>{guide.rulesTitle}</h2>
      <div class="lessons three">
        {Object.values(ruleSets).map(({ name, about }) => (
          <Topic key={name} text={[name, about]} />
        ))}
      </div>
    </article>
  );
}
