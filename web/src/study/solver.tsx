// The mate solver's answer to a position, with the line to step through.
import type { GivenLine, Solution } from '../client';
import type { Playable } from '../games';
import { reasonName, sideName } from '../games/describe';
import { api } from '../state/session';
import { refusalText, text } from '../text';
import { Link } from '../ui/controls';
import { useLoad } from '../ui/hooks';
import { type SolverMode, solverPath } from './paths';
import { retryWhileBusy } from './use-analysis';
import { useReplay, Viewer } from './viewer';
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

export function Solver({ game, given, allowed }: { game: Playable; given: GivenLine; allowed: SolverMode }) {
  const t = words().solver;
  const startPosition = { game: given.game, rules: given.rules, position: given.position };
  const solve = () => api.solve({ ...startPosition, checks_only: allowed === 'checks' });
  const { value: solution, error, retry } = useLoad(() => retryWhileBusy(solve), []);
  const moves = solution?.result === 'mate' ? solution.line : [];
  const replay = useReplay({ ...startPosition, moves });
  const side = replay.line.plies[0]?.state.to_move ?? game.info.sides[0];
  const next = moves[replay.view.index];
  const [headline, rest] = solution ? solutionText(game, side, solution, allowed) : [error ? t.failed : t.working, ''];
  return (
    <Viewer {...{ game, replay }} title={t.title} near={side} arrow={next ? { move: next, instead: false } : null}>
      <div class="comment" role="status" data-result={solution?.result}>
        <p class="headline" aria-busy={!solution && !error}>
          {headline}
        </p>
        <p class={error ? 'advice error' : 'advice'}>{error ? refusalText(error) : rest}</p>
      </div>
      {error !== undefined && (
        <button type="button" class="button small" onClick={retry}>
          {text().retry}
        </button>
      )}
      {solution && solution.result !== 'mate' && allowed === 'checks' && (
        <Link to={solverPath(startPosition, 'any')} class="button small">
          {t.tryAny}
        </Link>
      )}
    </Viewer>
  );
}
