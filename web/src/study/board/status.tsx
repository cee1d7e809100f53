// What is said of the game as a whole, and of the move in view.
import type { Evaluation, Verdict } from '../../client';
import type { Playable } from '../../games';
import { recordedName, sideName } from '../../games/describe';
import { classes } from '../../ui/controls';
import { words } from '../words';
import { evaluationText, writtenMove } from './describe';
import type { Study, Subject } from './use-study';

export function Players({ subject: { game, record }, study, bottom }: { subject: Subject; study: Study; bottom: string }) {
  const { state } = study.node.ply;
  return (
    <div class="players">
      {game.info.sides.map((side) => (
        <section
          key={side}
          class={classes('player', side === bottom && 'bottom', state.to_move === side && 'to-move')}
          aria-label={sideName(game, side)}
          data-side={side}
        >
          <game.SideMark side={side} />
          <div class="identity">
            <p class="name">
              <bdi>{recordedName(game, side, record.players?.[side])}</bdi>
            </p>
            <game.Tally state={state} side={side} />
          </div>
        </section>
      ))}
    </div>
  );
}

interface CommentProps {
  game: Playable;
  study: Study;
  evaluation: Evaluation | undefined;
  /** The review's, of the move that led here. */
  verdict: Verdict | undefined;
  /** The move that the review would play next. */
  best: string | null | undefined;
  /** False while the comment is being edited. */
  withCommentary: boolean;
}

export function Comment({ game, study: { path, node }, evaluation, verdict, best, withCommentary }: CommentProps) {
  const t = words();
  const { ply, comment } = node;
  const { mark, explanation, loss = 0 } = verdict ?? {};
  const better = mark && verdict?.best && ply.last && t.better(game.describeMove(verdict.best, ply.last.before).written, loss);
  const advice = [explanation && game.describeExplanation?.(explanation), better ?? (best && t.best(game.describeMove(best, ply.state).written))];
  return (
    <div class="comment">
      <p class="headline" role="status">
        {ply.last ? `${path.length}. ${writtenMove(game, ply)}` : t.start}
        {mark && <span class={`tag ${mark}`}>{t.marks[mark]}</span>}
      </p>
      <p class="progress">{evaluation && evaluationText(game, evaluation)}</p>
      <div class="said" role="status" tabIndex={0}>
        {withCommentary && comment && <p class="commentary">{comment}</p>}
        <p class="advice">{advice.filter(Boolean).join(' ')}</p>
      </div>
    </div>
  );
}
