// The analysis board, which a review, a record, the editor, the library and a puzzle all open into.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import { otherSide } from '../../games';
import { useCurrentGame } from '../../games/game-choice';
import { Action } from '../../match/actions';
import { endingOf, inOneLine, namesIn } from '../../records/describe';
import { oneOf, persistedStore } from '../../state/storage';
import { text } from '../../text';
import { classes } from '../../ui/controls';
import { useStore, useTitle } from '../../ui/hooks';
import { words } from '../words';
import { endingAt } from './describe';
import { EngineLines, EvaluationBar, useEngine } from './engine-lines';
import { Explorer } from './explorer';
import { useInPlay } from './in-play';
import { Menu, PlayOnFromHere } from './menu';
import { MoveTree, Steps } from './move-tree';
import { Notes } from './notes';
import { mistakesOf, RetryPrompt, useRetry } from './retry';
import { Chances } from './review';
import { Shapes } from './shapes';
import { Comment, Players } from './status';
import { changed, withShape } from './tree';
import { useReview } from './use-review';
import { type Subject, useStudy } from './use-study';

import './board.css';

const TOOLS = ['explorer', 'notes', null] as const;

const panels = persistedStore('analysis', (stored) => ({ engine: stored.engine !== false, tool: oneOf(stored.tool, TOOLS, null) }));

/** `children` take the place of what is said of the move in view. */
export function AnalysisBoard({ subject, children }: { subject: Subject; children?: ComponentChildren }) {
  const t = words();
  const { game, record, mine } = subject;
  const study = useStudy(subject);
  const { ply, shapes, children: continuations } = study.node;
  const inPlay = useInPlay(study.nodes.map((node) => node.ply.state.position));
  const review = useReview(subject, study);
  const retry = useRetry(game, study, review);
  const shown = useStore(panels);
  const helps = game.analysis !== undefined && !inPlay && !retry.asking;
  const engine = useEngine(study, helps && shown.engine);
  const tool = retry.state === null && (helps || shown.tool === 'notes') ? shown.tool : null;
  const [flipped, setFlipped] = useState(false);
  const [drawing, setDrawing] = useState(false);
  const [dialog, setDialog] = useState<'menu' | 'play-on' | null>(null);

  const near = subject.near ?? mine ?? game.info.sides[0];
  const bottom = flipped ? otherSide(game, near) : near;
  const { here, before } = retry.asking || inPlay ? {} : review.at(study.path);
  const evaluation = endingAt(game, ply) ?? engine.lines[0]?.evaluation ?? here?.evaluation;
  const instead = before?.mark ? before.best : null;
  const retrySide = mine ?? bottom;
  const onRetry = review.done && mistakesOf(review, retrySide).length > 0 ? () => retry.begin(retrySide) : undefined;
  const toggle = (name: typeof tool) => panels.set({ ...shown, tool: shown.tool === name ? null : name });
  const facts = inOneLine([record.event, record.round, record.site, record.date, ...endingOf(game, record)]);
  const title = subject.title ?? `${review.started ? text().result.review : t.board.title}: ${namesIn(game, record).join(' vs ')}`;
  useTitle(title);
  useCurrentGame(game);

  const board = (
    <game.Board
      ply={ply}
      bottom={bottom}
      active={!retry.busy && (ply.state.outcome === null || continuations.length > 0)}
      hint={instead ?? engine.lines[0]?.moves[0] ?? here?.best ?? null}
      risky={[]}
      onMove={retry.asking ? retry.attempt : study.play}
    />
  );
  return (
    <div class="analysis study" style={{ '--aspect': game.aspect }} data-game={game.name}>
      <h1 class="sr-only">{title}</h1>
      <Players {...{ subject, study, bottom }} />
      <div class={classes('stage', instead && 'instead')}>
        {game.analysis ? (
          <Shapes
            grid={game.analysis.grid}
            flipped={bottom === game.analysis.flippedBy}
            shapes={shapes}
            drawing={drawing && tool === 'notes'}
            onDraw={(shape) => study.edit(changed(study.root, study.path, (node) => withShape(node, shape)))}
          >
            {board}
          </Shapes>
        ) : (
          board
        )}
        {helps && (shown.engine || here) && <EvaluationBar {...{ game, bottom }} chances={evaluation?.chances ?? engine.chances ?? 50} />}
      </div>
      <div class={classes('panel', tool && 'with-tool')}>
        {retry.state ? (
          <RetryPrompt {...{ game, study, retry }} />
        ) : (
          (children ?? (
            <Comment {...{ game, study, evaluation }} verdict={before} best={shown.engine ? null : here?.best} withCommentary={tool !== 'notes'} />
          ))
        )}
        {inPlay && <p class="notice warning">{t.board.inPlay}</p>}
        {review.started && !retry.state && !inPlay && <Chances {...{ game, study, review }} />}
        {helps && shown.engine && <EngineLines {...{ game, study, engine }} />}
        {!retry.asking && (
          <MoveTree {...{ game, study, review }}>
            {facts && <p class="facts">{facts}</p>}
            {study.root.children.length === 0 && <p class="facts">{t.board.empty}</p>}
            {review.done && !retry.state && !inPlay && (
              <div class="buttons">
                {onRetry && (
                  <button type="button" class="button small" onClick={onRetry}>
                    {t.retry.action}
                  </button>
                )}
                <button type="button" class="button small" onClick={() => setDialog('play-on')}>
                  {t.playOn.action}
                </button>
              </div>
            )}
          </MoveTree>
        )}
        {tool === 'explorer' && <Explorer {...{ game, study }} />}
        {tool === 'notes' && <Notes {...{ study, drawing }} onDrawing={setDrawing} />}
      </div>
      <div class="actions toolbar" role="group" aria-label={t.actions}>
        <Action icon="menu" label={t.board.menu} inactive={retry.asking} onClick={() => setDialog('menu')} />
        {game.analysis && (
          <>
            <Action icon="ai" label={t.engine.action} pressed={shown.engine} onClick={() => panels.set({ ...shown, engine: !shown.engine })} />
            <Action icon="book" label={t.explorer.action} pressed={shown.tool === 'explorer'} onClick={() => toggle('explorer')} />
            <Action icon="edit" label={t.notes.title} pressed={shown.tool === 'notes'} onClick={() => toggle('notes')} />
          </>
        )}
        <Steps study={study} locked={retry.asking} />
      </div>
      {dialog === 'menu' && <Menu {...{ subject, study, review, onRetry }} onFlip={() => setFlipped(!flipped)} onClose={() => setDialog(null)} />}
      {dialog === 'play-on' && <PlayOnFromHere {...{ subject, study, review }} onClose={() => setDialog(null)} />}
    </div>
  );
}
