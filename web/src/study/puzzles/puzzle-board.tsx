// A puzzle to solve, and what came of it.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

import type { Puzzle, PuzzleJudgement } from '../../client';
import type { Playable } from '../../games';
import { rulesName, sideName } from '../../games/describe';
import { Action } from '../../match/actions';
import { MoveList } from '../../match/move-list';
import { inOneLine } from '../../records/describe';
import { Line } from '../../rules/line';
import { rules } from '../../state/resources';
import { navigate } from '../../state/router';
import { lookUp, refusalText, text } from '../../text';
import { useChange } from '../../ui/hooks';
import { RatingDiff } from '../../ui/rating';
import { showToast } from '../../ui/toast';
import { analysisPath } from '../paths';
import { words } from '../words';
import { useAttempt } from './use-attempt';

/** The view follows the moves as they come, but for a solution, which is stepped through from its start. */
function useReplay({ game, rules: ruleSet, position }: Puzzle, moves: readonly string[]) {
  const line = useMemo(() => new Line(rules.open({ game, rules: ruleSet, position })), []);
  useEffect(() => () => line.close(), []);
  line.follow(moves);
  const [wanted, setWanted] = useState(Infinity);
  const index = Math.min(Math.max(wanted, 0), moves.length);
  const show = (to: number) => setWanted(to >= moves.length ? Infinity : to);
  return { line, setWanted, view: { index, latest: moves.length, show, ply: line.plies[index] ?? line.tip } };
}

function RatingChange({ rating }: { rating: PuzzleJudgement['rating'] }) {
  const t = words().puzzles;
  if (!rating) return null;
  return (
    <p class="puzzle-rating">
      {rating.first ? t.yourRating : t.firstAttempt} <b>{rating.after}</b> <RatingDiff change={rating} />
    </p>
  );
}

interface PuzzleBoardProps {
  game: Playable;
  puzzle: Puzzle;
  title: string;
  onNext: () => void;
  /** The choices for the next puzzle. */
  children: ComponentChildren;
}

export function PuzzleBoard({ game, puzzle, title, onNext, children }: PuzzleBoardProps) {
  const t = words().puzzles;
  const attempt = useAttempt(puzzle);
  const { judgement, waiting, error } = attempt;
  const { status, solution = [] } = judgement;
  const [revealed, reveal] = useState(false);
  const showsSolution = revealed && status !== 'playing';
  const replay = useReplay(puzzle, showsSolution ? solution : attempt.moves);
  const { line, view } = replay;
  useChange(showsSolution, () => replay.setWanted(showsSolution ? 0 : Infinity));

  const side = line.plies[0]?.state.to_move ?? game.info.sides[0];
  const active = status === 'playing' && !waiting && view.index === view.latest;
  const pass = game.pass(view.ply.state);
  const stage = showsSolution ? 'solution' : status === 'playing' && judgement.line.length > 0 ? 'going' : status;
  const theme = lookUp(t.themes, puzzle.theme) ?? puzzle.theme;
  const goal = /mate/.test(puzzle.theme) ? t.goals.mate : t.goals[game.info.solver ? 'material' : 'win'];

  function play(move: string) {
    const objection = line.objection(move);
    if (objection === null) attempt.play(move);
    else showToast(game.explain(objection));
  }
  function showSolution() {
    reveal(true);
    if (status === 'playing') attempt.giveUp();
  }
  function restart() {
    reveal(false);
    attempt.restart();
  }

  return (
    <div class="analysis study puzzle" style={{ '--aspect': game.aspect }} data-game={game.name} data-status={status} data-puzzle={puzzle.id}>
      <header class="players">
        <game.SideMark side={side} />
        <h1>{title}</h1>
        <p class="note">{inOneLine([rulesName(game, puzzle.rules), status !== 'playing' && t.rated(puzzle.rating)])}</p>
      </header>
      <div class="stage">
        <game.Board ply={view.ply} bottom={side} active={active} hint={showsSolution ? (solution[view.index] ?? null) : null} risky={[]} onMove={play} />
      </div>
      <div class="panel">
        <div class={`comment ${stage}`} role="status" aria-busy={waiting && !error}>
          <p class="headline">{stage === 'playing' ? t.toMove(sideName(game, side)) : t.headlines[stage]}</p>
          <p class="progress">{status !== 'playing' && theme}</p>
          <p class="advice">{stage === 'playing' ? goal : t.advice[stage]}</p>
          <RatingChange rating={judgement.rating} />
        </div>
        {error !== null && (
          <p class="error" role="alert">
            {refusalText(error)}{' '}
            <button type="button" class="button small" onClick={attempt.resend}>
              {text().retry}
            </button>
          </p>
        )}
        <MoveList game={game} controller={replay} />
        {children}
      </div>
      <div class="actions toolbar" role="group" aria-label={words().actions}>
        {status === 'playing' && pass !== null && <Action icon="pass" label={words().board.pass} inactive={!active} onClick={() => play(pass)} />}
        {status === 'failed' && <Action icon="restart" label={t.again} onClick={restart} />}
        {status !== 'solved' && <Action icon="hint" label={t.solution} inactive={waiting || showsSolution} onClick={showSolution} />}
        {status !== 'playing' && (
          <Action icon="graph" label={words().analyse} onClick={() => navigate(analysisPath({ game: game.name, rules: puzzle.rules, position: puzzle.position }, solution))} />
        )}
        <Action icon="next" label={status === 'playing' ? t.skip : t.next} onClick={onNext} />
      </div>
    </div>
  );
}
