// The mate solver's answer to a position, with its line on the analysis board.
import type { Solution } from '../client';
import type { Playable } from '../games';
import { reasonName, sideName } from '../games/describe';
import { rules } from '../state/resources';
import { api } from '../state/session';
import { Link, Placeholder } from '../ui/controls';
import { useLoad } from '../ui/hooks';
import { AnalysisBoard } from './board/analysis-board';
import { useInPlay } from './board/in-play';
import type { Subject } from './board/use-study';
import { type SolverMode, solverPath } from './paths';
import { retryWhileBusy } from './retry-while-busy';
import { words } from './words';

function solutionText(
  game: Playable,
  side: string,
  solution: Solution,
  allowed: SolverMode,
): [headline: string, rest: string] {
  const t = words().solver;
  if (solution.result !== 'mate') {
    const headline = solution.result === 'none' ? t.none[allowed] : t.unknown;
    return [headline, t.noneWithin(solution.none_within)];
  }
  const { mate_in, shortest, none_within, ending } = solution;
  const concession = ending !== 'checkmate' && t.concedes(reasonName(game, { winner: side, reason: ending }));
  const proof = shortest ? t.shortest[allowed] : t.maybeShorter(none_within);
  return [words().matesIn(sideName(game, side), mate_in), [proof, concession].filter(Boolean).join(' ')];
}

export function Solver({ subject, allowed }: { subject: Subject; allowed: SolverMode }) {
  const t = words().solver;
  const { game, record } = subject;
  const startPosition = { game: record.game, rules: record.rules, position: record.position };
  const solve = () => api.solve({ ...startPosition, checks_only: allowed === 'checks' });
  const { value: solution, error, retry } = useLoad(() => retryWhileBusy(solve), []);
  const inPlay = useInPlay([record.position]);
  if (inPlay) return <Placeholder error={words().board.inPlay} />;
  if (error) return <Placeholder error={error} retry={retry} />;
  if (!solution) return <p class="placeholder loading">{t.working}</p>;
  const moves = solution.result === 'mate' ? solution.line : [];
  const side = rules.look(startPosition).to_move;
  const [headline, rest] = solutionText(game, side, solution, allowed);
  return (
    <AnalysisBoard subject={{ ...subject, record: { ...record, moves }, title: t.title, near: side }}>
      <div class="comment" role="status" data-result={solution.result}>
        <p class="headline">{headline}</p>
        <p class="advice">{rest}</p>
      </div>
      {solution.result !== 'mate' && allowed === 'checks' && (
        <Link to={solverPath(startPosition, 'any')} class="button small">
          {t.tryAny}
        </Link>
      )}
    </AnalysisBoard>
  );
}
