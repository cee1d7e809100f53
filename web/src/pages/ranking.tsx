// The ranking. Its filters and page live in the address, so that any view of it can be linked to.
import { useEffect } from 'preact/hooks';

import type { Ranking, RankingEntry, Standing } from '../client';
import type { Playable } from '../games';
import { navigate, playerPath } from '../state/router';
import { api, connection } from '../state/session';
import { oneOf } from '../state/storage';
import { levelName, text } from '../text';
import { Choice, IconButton, Link, Placeholder } from '../ui/controls';
import { useLoad, useStore, useTitle } from '../ui/hooks';

const PAGE_SIZE = 50;
const LAST_PAGE = 1_000_000;
const OPPONENTS = ['all', 'human', 'ai'] as const;
const PERIODS = ['all', 'month', 'week', 'day'] as const;

export function winRate({ wins, losses, draws }: Standing): string {
  const played = wins + losses + draws;
  return played === 0 ? '–' : `${Math.round((100 * wins) / played)}%`;
}

function Row({ entry, mine, withDraws }: { entry: RankingEntry; mine: boolean; withDraws: boolean }) {
  const { rank, nickname, wins, losses, draws } = entry;
  return (
    <tr class={mine ? 'mine' : undefined}>
      <td>
        <span class="rank" data-rank={wins > 0 ? rank : undefined}>
          {rank ?? '–'}
        </span>
      </td>
      <th scope="row">
        <Link to={playerPath(nickname)}>
          <bdi>{nickname}</bdi>
        </Link>
        {mine && <span class="tag">{text().match.you}</span>}
      </th>
      <td class="wins">{wins}</td>
      <td>{losses}</td>
      {withDraws && <td>{draws}</td>}
      <td>{winRate(entry)}</td>
    </tr>
  );
}

function Standings({ ranking: { entries, player }, me }: { ranking: Ranking; me: string | undefined }) {
  const t = text().ranking;
  const own = me === undefined ? null : (player ?? { nickname: me, rank: null, wins: 0, losses: 0, draws: 0 });
  const withDraws = [...entries, own].some((entry) => entry?.draws);
  const columns = (['rank', 'player', 'wins', 'losses', 'draws', 'rate'] as const).filter(
    (name) => withDraws || name !== 'draws',
  );
  return (
    <table class="card standings">
      <thead>
        <tr>
          {columns.map((name) => (
            <th key={name} scope="col">
              <span class="unseen">{t[name]}</span>
              <span aria-hidden="true">{t.brief[name]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <Row key={entry.nickname} entry={entry} mine={entry.nickname === me} withDraws={withDraws} />
        ))}
      </tbody>
      {own && !entries.some(({ nickname }) => nickname === me) && (
        <tfoot>
          <Row entry={own} mine withDraws={withDraws} />
        </tfoot>
      )}
    </table>
  );
}

function Pager({ page, total, onPage }: { page: number; total: number; onPage: (page: number) => void }) {
  const t = text().ranking;
  const last = Math.min(page * PAGE_SIZE, total);
  return (
    <div class="pager">
      <IconButton icon="previous" label={t.previous} idle={page === 1} onClick={() => onPage(page - 1)} />
      {t.range((page - 1) * PAGE_SIZE + 1, last, total)}
      <IconButton icon="next" label={t.next} idle={last === total} onClick={() => onPage(page + 1)} />
    </div>
  );
}

export function RankingPage({ game, url }: { game: Playable; url: URL }) {
  const { ranking: t, home } = text();
  useTitle(t.title);
  const query = url.searchParams;
  const opponent = oneOf(query.get('opponent'), OPPONENTS, 'all');
  const period = oneOf(query.get('period'), PERIODS, 'all');
  const levels = ['all', ...game.info.ladder];
  const level = opponent === 'ai' ? oneOf(query.get('level'), levels, 'all') : 'all';
  const page = Math.min(Math.max(parseInt(query.get('page') ?? '') || 1, 1), LAST_PAGE);
  const me = useStore(connection.welcome)?.nickname ?? undefined;

  function set(name: string, value: string | number) {
    const next = new URL(url);
    next.searchParams.delete('page');
    if (value === 'all' || value === 1) next.searchParams.delete(name);
    else next.searchParams.set(name, String(value));
    navigate(next.href, { replace: true });
    if (name === 'page') scrollTo(0, 0);
  }

  const filter = { game: game.name, opponent, period, level: level === 'all' ? undefined : level };
  const { value: ranking, ...loading } = useLoad(
    () => api.ranking({ ...filter, player: me, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE }),
    [...Object.values(filter), me, page],
  );
  useEffect(() => {
    if (page > 1 && ranking?.entries.length === 0) set('page', 1);
  }, [ranking]);

  return (
    <div class="page">
      <h1>{t.title}</h1>
      <div class="filters">
        <Choice
          label={t.opponent}
          options={OPPONENTS}
          value={opponent}
          show={(name) => t.opponents[name]}
          onChange={(to) => set('opponent', to)}
        />
        <Choice
          label={t.period}
          options={PERIODS}
          value={period}
          show={(name) => t.periods[name]}
          onChange={(to) => set('period', to)}
        />
        {opponent === 'ai' && (
          <Choice
            class="levels"
            label={home.level}
            options={levels}
            value={level}
            show={(name) => (name === 'all' ? t.anyLevel : levelName(name))}
            onChange={(to) => set('level', to)}
          />
        )}
      </div>
      {!ranking && <Placeholder {...loading} />}
      {ranking?.total === 0 && <p class="card placeholder">{t.empty}</p>}
      {ranking && ranking.total > 0 && <Standings ranking={ranking} me={me} />}
      {ranking && ranking.total > PAGE_SIZE && (
        <Pager page={page} total={ranking.total} onPage={(to) => set('page', to)} />
      )}
    </div>
  );
}
