// The engine's best lines from the position in view, searched ever deeper in this device's worker.
import { useEffect, useMemo, useState } from 'preact/hooks';

import type { Playable } from '../../games';
import { sideName } from '../../games/describe';
import { analyse, cancelSearch } from '../../offline/engine';
import { MOST_NODES, type PrincipalVariation } from '../../rules/engine';
import type { Ply } from '../../rules/line';
import { settings } from '../../state/settings';
import { refusalText, text } from '../../text';
import { words } from '../words';
import { shortEvaluation } from './describe';
import { withTable } from './lines';
import type { Study } from './use-study';

const LINE_COUNT = 3;
/** For each line. The search then stops, to spare a phone's battery. */
const NODES = [5_000, 30_000, 200_000, MOST_NODES];
/** Stopping a search costs a new worker, so none begins while the player is stepping through a game. */
const SETTLE_MS = 150;
const MOVES_SHOWN = 10;

export function useEngine({ start, path, node: { ply } }: Study, enabled: boolean) {
  const [found, setFound] = useState<{ ply: Ply; lines: readonly PrincipalVariation[] } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const running = enabled && ply.state.outcome === null && error === null;
  useEffect(() => {
    if (!running) return undefined;
    let searching = false;
    async function deepen() {
      for (const nodes of NODES) {
        searching = true;
        const lines = await analyse({ start, moves: path, nodes, count: LINE_COUNT }).finally(() => (searching = false));
        if (lines === null) return;
        setFound({ ply, lines });
      }
    }
    const timer = setTimeout(() => void deepen().catch(setError), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      if (searching) cancelSearch();
    };
  }, [ply, running]);
  return {
    lines: running && found?.ply === ply ? found.lines : [],
    /** Of the last position that was searched, so that the bar does not jump between two. */
    chances: found?.lines[0]?.evaluation.chances,
    error,
    retry: () => setError(null),
  };
}

export type Engine = ReturnType<typeof useEngine>;

function writtenLine(game: Playable, { start, path }: Study, moves: readonly string[]): string[] {
  return withTable(start, path, (table) =>
    moves.slice(0, MOVES_SHOWN).map((move) => {
      const before = table.state();
      table.play(move);
      return game.describeMove(move, before, table.state()).written;
    }),
  );
}

export function EngineLines({ game, study, engine }: { game: Playable; study: Study; engine: Engine }) {
  const t = words().engine;
  const { lines, error, retry } = engine;
  const written = useMemo(() => lines.map(({ moves }) => writtenLine(game, study, moves)), [lines, settings.value.language]);
  const waiting = lines.length === 0 && error === null && study.node.ply.state.outcome === null;
  return (
    <section class="engine-lines" aria-label={t.lines}>
      {lines.map(({ moves: [move = ''], evaluation, depth }, index) => (
        <button key={move} type="button" title={t.depth(depth)} data-move={move} onClick={() => study.play(move)}>
          <b>{shortEvaluation(game, evaluation)}</b>
          <span class="line">{written[index]?.map((words, ply) => <span key={ply}>{words} </span>)}</span>
        </button>
      ))}
      {waiting && <p class="note loading">{t.thinking}</p>}
      {error !== null && (
        <p class="error" role="alert">
          {refusalText(error)}{' '}
          <button type="button" class="button small" onClick={retry}>
            {text().retry}
          </button>
        </p>
      )}
    </section>
  );
}

/** The first side's share grows from its own end of the board. */
export function EvaluationBar({ game, bottom, chances }: { game: Playable; bottom: string; chances: number }) {
  return (
    <div
      class="evaluation-bar"
      role="meter"
      aria-label={words().engine.chancesOf(sideName(game, game.info.sides[0]))}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={chances}
      style={{ alignItems: bottom === game.info.sides[0] ? 'end' : 'start' }}
    >
      <i style={{ height: `${chances}%` }} />
    </div>
  );
}
