// The games of the open file, to search and to choose from.
import { useMemo, useState } from 'preact/hooks';

import { type RecordedGame, Store } from '../client';
import { useStore, useTask } from '../ui/hooks';
import { FileGameRow, hasCommentary } from './game-row';
import { type Opened, readUpTo } from './opened';
import { recordWords } from './words';

const ROWS_AT_ONCE = 1000;

/** It outlives the page, so that Back from a game returns to the same list. */
export const search = new Store({ words: '', commented: false });

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

function searchText({ players = {}, event, round, site, date, comments = [] }: RecordedGame): string {
  return folded([...Object.values(players), event, round, site, date, ...comments.map(({ text }) => text)].join('\n'));
}

function SearchFields() {
  const t = recordWords();
  const asked = search.value;
  return (
    <div class="file-search">
      <input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={asked.words}
        onInput={({ currentTarget }) => search.set({ ...asked, words: currentTarget.value })}
      />
      <label class="checkbox">
        <input
          type="checkbox"
          checked={asked.commented}
          onChange={({ currentTarget }) => search.set({ ...asked, commented: currentTarget.checked })}
        />
        {t.onlyCommented}
      </label>
    </div>
  );
}

export function GameList({ file: { games, total } }: { file: Opened }) {
  const t = recordWords();
  const asked = useStore(search);
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const [busy, run] = useTask(t.refusals);
  const all = useMemo(() => games.map((record, index) => ({ record, number: index + 1, text: searchText(record) })), [games]);
  const words = folded(asked.words).match(/\S+/g) ?? [];
  const searching = asked.commented || words.length > 0;
  const found = all.filter(
    ({ record, text }) => (!asked.commented || hasCommentary(record)) && words.every((word) => text.includes(word)),
  );
  const unread = games.length < total;
  const showMore = () => {
    setShown(shown + ROWS_AT_ONCE);
    run(() => readUpTo(searching ? total : shown + ROWS_AT_ONCE));
  };
  return (
    <>
      {total > 1 && <SearchFields />}
      {searching && (
        <p class="note" role="status">
          {t.matching(found.length, games.length)}
        </p>
      )}
      <ol class="card rows recorded">
        {found.slice(0, shown).map(({ record, number }) => (
          <FileGameRow key={number} record={record} number={number} />
        ))}
      </ol>
      {(unread || found.length > shown) && (
        <button type="button" class="button" aria-busy={busy} onClick={showMore}>
          {searching && unread ? t.searchRest : t.more}
        </button>
      )}
    </>
  );
}
