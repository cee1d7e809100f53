// The ranking. Its filters and page live in the address, so that any view of it can be linked to.
import { useEffect } from 'preact/hooks';

import type { Ranking, RankingEntry, Standing } from '../client';
import type { Playable } from '../games';
import { gradesOf } from '../matchmaking/grades';
import { LevelOptions } from '../matchmaking/level-choice';
import { navigate, playerPath } from '../state/router';
import { api, connection } from '../state/session';
import { oneOf } from '../state/storage';
import { levelName, text } from '../text';
import { Choice, IconButton, Link, Placeholder } from '../ui/controls';
import { useLoad, useStore, useTitle } from '../ui/hooks';
import { RatingBadge } from '../ui/rating';

const PAGE_SIZE = 50;
const LAST_PAGE = 1_000_000;
const OPPONENTS = ['all', 'human', 'ai'] as const;
const PERIODS = ['all', 'month', 'week', 'day'] as const;
const ORDERS = ['wins', 'rating'] as const;
const FIGURES = ['rating', 'wins', 'losses', 'draws', 'rate'] as const;

type Order = (typeof ORDERS)[number];
type Figure = (typeof FIGURES)[number];

export function winRate({ wins, losses, draws }: Standing): string {
  const played = wins + losses + draws;
  return played === 0 ? '–' : `${Math.round((100 * wins) / played)}%`;
}

function figure(entry: RankingEntry, name: Figure) {
  if (name === 'rating') return entry.rating ? <RatingBadge rating={entry.rating} /> : '–';
  return name === 'rate' ? winRate(entry) : entry[name];
}

interface RowProps {
  entry: RankingEntry;
  mine: boolean;
  figures: readonly Figure[];
  order: Order;
}

function Row({ entry, mine, figures, order }: RowProps) {
  const { rank, nickname } = entry;
  return (
    <tr class={mine ? 'mine' : undefined}>
      <td>
        <span class="rank" data-rank={entry[order] ? rank : undefined}>
          {rank ?? '–'}
        </span>
      </td>
      <th scope="row">
        <Link to={playerPath(nickname)}>
          <bdi>{nickname}</bdi>
        </Link>
        {mine && <span class="tag">{text().reservedNames.you}</span>}
      </th>
      {figures.map((name) => (
        <td key={name} class={name === order ? 'ordered' : undefined} data-column={name}>
          {figure(entry, name)}
        </td>
      ))}
    </tr>
  );
}

function Standings({ ranking, me, order }: { ranking: Ranking; me: string | undefined; order: Order }) {
  const t = text().ranking;
  const { entries, player } = ranking;
  const unranked = { rank: null, wins: 0, losses: 0, draws: 0, rating: null };
  const own = me === undefined ? null : (player ?? { nickname: me, ...unranked });
  const anyHas = (name: 'draws' | 'rating') => [...entries, own].some((entry) => entry?.[name]);
  const figures = FIGURES.filter((name) => (name !== 'draws' && name !== 'rating') || anyHas(name));
  return (
    <table class="card standings">
      <thead>
        <tr>
          {(['rank', 'player', ...figures] as const).map((name) => (
            <th key={name} scope="col" data-column={name}>
              <span class="sr-only">{t[name]}</span>
              <span aria-hidden="true">{t.brief[name]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <Row key={entry.nickname} entry={entry} mine={entry.nickname === me} figures={figures} order={order} />
        ))}
      </tbody>
      {own && !entries.some(({ nickname }) => nickname === me) && (
        <tfoot>
          <Row entry={own} mine figures={figures} order={order} />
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
      <IconButton icon="previous" label={t.previous} inactive={page === 1} onClick={() => onPage(page - 1)} />
      {t.range((page - 1) * PAGE_SIZE + 1, last, total)}
      <IconButton icon="next" label={t.next} inactive={last === total} onClick={() => onPage(page + 1)} />
    </div>
  );
}

export function RankingPage({ game, url }: { game: Playable; url: URL }) {
  const { ranking: t, home } = text();
  useTitle(t.title);
  const query = url.searchParams;
  const order = oneOf(query.get('sort'), ORDERS, 'wins');
  const opponent = oneOf(query.get('opponent'), OPPONENTS, 'all');
  const period = oneOf(query.get('period'), PERIODS, 'all');
  const date = (period !== 'all' && /^\d{4}-\d\d-\d\d$/.exec(query.get('date') ?? '')?.[0]) || undefined;
  const levels = ['all', ...game.info.ladder];
  const level = opponent === 'ai' ? oneOf(query.get('level'), [...levels, ...gradesOf(game)], 'all') : 'all';
  const page = Math.min(Math.max(parseInt(query.get('page') ?? '') || 1, 1), LAST_PAGE);
  const me = useStore(connection.welcome)?.nickname ?? undefined;

  function set(name: string, value: string | number) {
    const next = new URL(url);
    next.searchParams.delete('page');
    if (value === 'all' || value === 'wins' || value === 1 || value === '') next.searchParams.delete(name);
    else next.searchParams.set(name, String(value));
    navigate(next.href, { replace: true });
    if (name === 'page') scrollTo(0, 0);
  }

  const filter =
    order === 'rating' ? { sort: order } : { opponent, period, date, level: level === 'all' ? undefined : level };
  const { value: ranking, ...loading } = useLoad(
    () => api.ranking({ ...filter, game: game.name, player: me, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE }),
    [game.name, order, opponent, period, date, level, me, page],
  );
  useEffect(() => {
    if (page > 1 && ranking?.entries.length === 0) set('page', 1);
  }, [ranking]);

  return (
    <div class="page">
      <div class="ranking-title">
        <h1>{t.title}</h1>
        <Choice
          label={t.order}
          options={ORDERS}
          value={order}
          show={(name) => t.orders[name]}
          onChange={(to) => set('sort', to)}
        />
      </div>
      {order === 'rating' && <p class="note">{t.byRating}</p>}
      <div class="filters" hidden={order === 'rating'}>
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
        {period !== 'all' && (
          <label class="select-field">
            {t.date}
            <input type="date" value={date ?? ''} onChange={(event) => set('date', event.currentTarget.value)} />
          </label>
        )}
        {opponent === 'ai' && gradesOf(game).length > 0 && (
          <label class="select-field">
            {home.level}
            <select value={level} onChange={(event) => set('level', event.currentTarget.value)}>
              <option value="all">{t.anyLevel}</option>
              <LevelOptions game={game} />
            </select>
          </label>
        )}
        {opponent === 'ai' && gradesOf(game).length === 0 && (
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
      {ranking?.total === 0 && <p class="card placeholder">{order === 'rating' ? t.noRatings : t.empty}</p>}
      {ranking && ranking.total > 0 && <Standings ranking={ranking} me={me} order={order} />}
      {ranking && ranking.total > PAGE_SIZE && (
        <Pager page={page} total={ranking.total} onPage={(to) => set('page', to)} />
      )}
    </div>
  );
}
