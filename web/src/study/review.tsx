// A game's review: the chances after each move, the mistakes, and what was better.
import { type Evaluation, type GivenLine, type Mark, MARKS, type Verdict } from '../client';
import type { Playable } from '../games';
import { reasonName, sideName, resultText } from '../games/describe';
import { refusalText, text } from '../text';
import { Graph } from './graph';
import { useReview } from './use-analysis';
import { type Replay, useReplay, Viewer } from './viewer';
import { words } from './words';

const GLYPHS: Record<Mark, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

function MarkGlyph({ mark }: { mark: Mark }) {
  return (
    <b class={`sign ${mark}`} role="img" aria-label={words().marks[mark]}>
      {GLYPHS[mark]}
    </b>
  );
}

function evaluationText(game: Playable, { chances, score = 0, forced, ending }: Evaluation): string {
  const t = words();
  if (ending) return `${resultText(game, ending)} · ${reasonName(game, ending)}`;
  if (forced) return (forced.mate ? t.matesIn : t.winsIn)(sideName(game, forced.winner), Math.ceil(forced.plies / 2));
  const leader = sideName(game, game.info.sides[score >= 0 ? 0 : 1]);
  return t.leads(leader, Math.abs(score).toFixed(1), Math.max(chances, 100 - chances));
}

interface PartProps {
  verdicts: readonly Verdict[];
  view: Replay['view'];
}

/** How many of each kind a side made. Each count leads to the next of them. */
function Counts({ verdicts, view, side }: PartProps & { side: string }) {
  return (
    <div class="counts">
      {MARKS.map((mark) => {
        const plies = verdicts.filter((each) => each.mark === mark && each.to_move === side).map(({ ply }) => ply + 1);
        const next = plies.find((ply) => ply > view.index) ?? plies[0];
        const label = `${words().marks[mark]}: ${plies.length}`;
        return (
          <button
            key={mark}
            type="button"
            aria-label={label}
            title={label}
            aria-disabled={next === undefined}
            onClick={() => next !== undefined && view.show(next)}
          >
            <MarkGlyph mark={mark} />
            {plies.length}
          </button>
        );
      })}
    </div>
  );
}

/** The move to draw: the one that the last should have been, or else the best from here. */
function suggestion({ verdicts, view: { index, ply } }: PartProps) {
  const [before, here] = [verdicts[index - 1], verdicts[index]];
  if (before?.mark && before.best && ply.last) return { move: before.best, instead: true, at: ply.last.before };
  return here?.best ? { move: here.best, instead: false, at: ply.state } : null;
}

function Comment({ game, verdicts, view }: PartProps & { game: Playable }) {
  const t = words();
  const { index, ply } = view;
  const [before, here] = [verdicts[index - 1], verdicts[index]];
  const better = suggestion({ verdicts, view });
  const written = better && game.describeMove(better.move, better.at).written;
  const why = before?.explanation && game.describeExplanation?.(before.explanation);
  return (
    <div class="comment" role="status">
      <p class="headline">
        {ply.last ? `${index}. ${game.describeMove(ply.last.move, ply.last.before, ply.state).written}` : t.start}
        {before?.mark && <span class={`tag ${before.mark}`}>{t.marks[before.mark]}</span>}
      </p>
      <p class="progress">{here && evaluationText(game, here.evaluation)}</p>
      <p class="advice">
        {why && `${why} `}
        {written && (better.instead ? t.better(written, before?.loss ?? 0) : t.best(written))}
      </p>
    </div>
  );
}

function Progress({ review, total }: { review: ReturnType<typeof useReview>; total: number }) {
  const done = review.verdicts.length;
  if (review.error !== null) {
    return (
      <div class="working">
        <p class="error" role="alert">
          {refusalText(review.error)}
        </p>
        <button type="button" class="button small" onClick={review.resume}>
          {text().retry}
        </button>
      </div>
    );
  }
  if (done >= total) return null;
  return (
    <label class="working">
      <span class="note">{words().reviewing(Math.floor((100 * done) / total))}</span>
      <progress value={done} max={total} />
    </label>
  );
}

interface ReviewProps {
  game: Playable;
  given: GivenLine;
  /** The stored match that the line is of. */
  match?: string;
  nameOf: (side: string) => string;
  title?: string;
  near?: string;
}

export function Review({ game, given, match, nameOf, title, near = game.info.sides[0] }: ReviewProps) {
  const replay = useReplay(given);
  const { view } = replay;
  const total = game.info.review ? given.moves.length + 1 : 0;
  const review = useReview(match === undefined ? given : { match }, total);
  const { verdicts } = review;
  const note = (before: number) => {
    const mark = verdicts[before]?.mark;
    return mark && <MarkGlyph mark={mark} />;
  };
  return (
    <Viewer
      {...{ game, replay, near, nameOf, note }}
      title={`${text().result.review}: ${title ?? game.info.sides.map(nameOf).join(' vs ')}`}
      aside={(side) => game.info.review && <Counts verdicts={verdicts} view={view} side={side} />}
      arrow={suggestion({ verdicts, view })}
    >
      <Comment game={game} verdicts={verdicts} view={view} />
      {game.info.review ? (
        <div class="chances">
          <Graph game={game} verdicts={verdicts} view={view} />
          <Progress review={review} total={total} />
        </div>
      ) : (
        <p class="notice">{words().noReview(game.words().name)}</p>
      )}
    </Viewer>
  );
}
