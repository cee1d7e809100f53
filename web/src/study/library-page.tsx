// Searching the library. The search is in the address, so Back from a game returns to it.
import { useState } from 'preact/hooks';

import type { LibraryPage as Page, LibraryQuery } from '../client';
import type { Playable } from '../games';
import { sideName } from '../games/describe';
import { ListedGameRow } from '../records/game-row';
import { recordWords } from '../records/words';
import { navigate, pathWith } from '../state/router';
import { api } from '../state/session';
import { refusalText, text } from '../text';
import { Select } from '../ui/controls';
import { useLoad, useTask, useTitle } from '../ui/hooks';
import { words } from './words';

const FILTERS = ['player', 'event', 'from', 'to', 'opening', 'position', 'commented'] as const;
const ANY = '*';
/** Lets a date be typed as people write it: 2024, 2024.3 or 2024-03-01. */
const DATE_PATTERN = String.raw`\s*\d{4}(\D+\d{1,2}){0,2}\D*`;

type Filters = Pick<LibraryQuery, (typeof FILTERS)[number]>;

const isoDate = (typed = '') =>
  typed
    .match(/\d+/g)
    ?.map((part) => part.padStart(2, '0'))
    .join('-');

export function EmptyLibrary() {
  return (
    <p class="note empty-library">
      {words().library.empty} <code>daeguk library import FOLDER</code>
    </p>
  );
}

function SearchForm({ game, asked }: { game: Playable; asked: Filters }) {
  const t = words().library;
  const [filters, setFilters] = useState(asked);
  const set = (name: keyof Filters, value: string) => setFilters({ ...filters, [name]: value || undefined });
  const field = (name: 'player' | 'event' | 'from' | 'to' | 'position', pattern?: string) => (
    <label class={name === 'position' ? 'field wide' : 'field'}>
      <span>{t.fields[name]}</span>
      <input
        type="text"
        value={filters[name] ?? ''}
        maxLength={name === 'position' ? 500 : 60}
        pattern={pattern}
        placeholder={pattern && '2026-03-01'}
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => set(name, currentTarget.value)}
      />
    </label>
  );
  const formations = game.words().openings?.formations;
  const [first = ANY, second = ANY] = filters.opening?.split('/') ?? [];
  const setOpening = (opening: string) => set('opening', opening === `${ANY}/${ANY}` ? '' : opening);
  const submit = (event: Event) => {
    event.preventDefault();
    navigate(pathWith('/library', { game: game.name, ...filters, from: isoDate(filters.from), to: isoDate(filters.to) }));
  };
  return (
    <form class="card library-search" role="search" onSubmit={submit}>
      {field('player')}
      {field('event')}
      {field('from', DATE_PATTERN)}
      {field('to', DATE_PATTERN)}
      {formations &&
        game.info.sides.map((side, index) => (
          <Select
            key={side}
            label={t.formationOf(sideName(game, side))}
            options={{ [ANY]: t.any, ...formations }}
            value={index === 0 ? first : second}
            onChange={(chosen) => setOpening(index === 0 ? `${chosen}/${second}` : `${first}/${chosen}`)}
          />
        ))}
      {field('position')}
      <label class="checkbox">
        <input
          type="checkbox"
          checked={filters.commented === 'true'}
          onChange={({ currentTarget }) => set('commented', currentTarget.checked ? 'true' : '')}
        />
        {recordWords().onlyCommented}
      </label>
      <button class="button primary">{t.search}</button>
    </form>
  );
}

function Found({ query, first, filtered }: { query: LibraryQuery; first: Page; filtered: boolean }) {
  const [{ games, next }, setRead] = useState(first);
  const [busy, run] = useTask();
  if (first.total === 0) return filtered ? <p class="note">{words().library.none}</p> : <EmptyLibrary />;
  const readMore = async (before: number) => {
    const more = await api.library({ ...query, before });
    setRead({ ...more, games: [...games, ...more.games] });
  };
  return (
    <section>
      <h2>{recordWords().found(first.total)}</h2>
      <ul class="card rows recorded">
        {games.map((listed) => (
          <ListedGameRow key={listed.id} listed={listed} />
        ))}
      </ul>
      {next !== null && (
        <button type="button" class="button" aria-busy={busy} onClick={() => run(() => readMore(next))}>
          {recordWords().more}
        </button>
      )}
    </section>
  );
}

export function LibraryPage({ game, query }: { game: Playable; query: URLSearchParams }) {
  const title = words().library.title;
  const asked: Filters = Object.fromEntries(FILTERS.flatMap((name) => (query.get(name) ? [[name, query.get(name)]] : [])));
  const search = { game: game.name, ...asked };
  const { value: page, error, retry } = useLoad(() => api.library(search), []);
  useTitle(title);
  return (
    <div class="page records library">
      <header>
        <h1>{title}</h1>
      </header>
      <SearchForm game={game} asked={asked} />
      {page && <Found query={search} first={page} filtered={Object.keys(asked).length > 0} />}
      {!page && !error && <p class="note loading">{text().loading}</p>}
      {error !== undefined && (
        <p class="failure" role="alert">
          {refusalText(error)}{' '}
          <button type="button" class="button small" onClick={retry}>
            {text().retry}
          </button>
        </p>
      )}
    </div>
  );
}
