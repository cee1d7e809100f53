// The moves that were played from the position in view, with their results, and games to open.
import { useState } from 'preact/hooks';

import type { ExplorerMove } from '../../client';
import type { Playable } from '../../games';
import { openingName, sideName } from '../../games/describe';
import { ListedGameRow } from '../../records/game-row';
import { recordWords } from '../../records/words';
import { pathWith } from '../../state/router';
import { api } from '../../state/session';
import { refusalText, text } from '../../text';
import { Choice, Link } from '../../ui/controls';
import { useLoad } from '../../ui/hooks';
import { EmptyLibrary } from '../library-page';
import { words } from '../words';
import type { Study } from './use-study';

const SOURCES = ['all', 'library', 'server'] as const;
/** In percent. A narrower part of the bar has no room for its figure. */
const LABELLED_FROM = 18;

function ResultsBar({ game, played: { wins, draws } }: { game: Playable; played: ExplorerMove }) {
  const [first, second] = game.info.sides;
  const parts = [
    { kind: 'first', name: sideName(game, first), count: wins[first] ?? 0 },
    { kind: 'drawn', name: text().result.draw, count: draws },
    { kind: 'second', name: sideName(game, second), count: wins[second] ?? 0 },
  ].filter(({ count }) => count > 0);
  const known = parts.reduce((sum, { count }) => sum + count, 0);
  const percent = (count: number) => Math.round((100 * count) / known);
  const label = parts.map(({ name, count }) => `${name} ${percent(count)}%`).join(', ') || words().explorer.noResults;
  return (
    <span class="results-bar" role="img" aria-label={label} title={label}>
      {parts.map(({ kind, count }) => (
        <i key={kind} class={kind} style={{ flexGrow: count }}>
          {percent(count) >= LABELLED_FROM && `${percent(count)}%`}
        </i>
      ))}
    </span>
  );
}

export function Explorer({ game, study }: { game: Playable; study: Study }) {
  const t = words().explorer;
  const { ply, opening } = study.node;
  const { position } = ply.state;
  const [source, setSource] = useState<(typeof SOURCES)[number]>('all');
  // The last answer stays until the next comes, so it brings the position that it is of.
  const load = async () => ({ ply, ...(await api.explore(game.name, position, source === 'all' ? undefined : source)) });
  const { value: found, error, retry } = useLoad(load, [ply, source]);
  const stale = found?.ply !== ply;
  return (
    <section class="tool explorer" aria-label={t.title} aria-busy={stale && !error}>
      <h2>{[opening && openingName(game, opening), found && recordWords().found(found.games)].filter(Boolean).join(' · ')}</h2>
      {found?.moves.map((played) => (
        <button key={played.move} type="button" class="played" data-move={played.move} aria-disabled={stale} onClick={() => stale || study.play(played.move)}>
          <b>{game.describeMove(played.move, found.ply.state).written}</b>
          <span class="count">{played.games.toLocaleString()}</span>
          <ResultsBar game={game} played={played} />
        </button>
      ))}
      {error !== undefined && (
        <p class="error" role="alert">
          {refusalText(error)}{' '}
          <button type="button" class="button small" onClick={retry}>
            {text().retry}
          </button>
        </p>
      )}
      {found?.games === 0 && <p class="note">{t.none}</p>}
      {found?.library_size === 0 && source !== 'server' && <EmptyLibrary />}
      <ul class="rows recorded">
        {found?.samples.map((listed) => <ListedGameRow key={listed.id ?? listed.match} listed={listed} />)}
      </ul>
      {found?.samples.some(({ id }) => id !== undefined) && (
        <Link to={pathWith('/library', { game: game.name, position })} class="button small">
          {t.allGames}
        </Link>
      )}
      <Choice label={t.source} options={SOURCES} value={source} show={(name) => t.sources[name]} onChange={setSource} />
    </section>
  );
}
