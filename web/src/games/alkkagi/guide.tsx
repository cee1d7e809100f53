// The rules of alkkagi on one page.
import { GuidePage, RuleSets, Topic } from '../guide';
import { Diagram } from './pictures';
import { words } from './words';

export function Guide() {
  const { guide, rules: ruleSets } = words();
  return (
    <GuidePage words={guide} picture={<Diagram shot="2:5000,21000" label={guide.start} />}>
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

      <RuleSets title={guide.rulesTitle} rules={ruleSets} />
    </GuidePage>
  );
}
