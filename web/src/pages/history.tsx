// All of a player's finished matches, filtered and a page at a time, each a link to its replay.
import { useState } from 'preact/hooks';

import type { History, HistoryQuery, Profile } from '../client';
import { findGame, otherSide, playableGames } from '../games';
import { playerName, ratingModeName, reasonName } from '../games/describe';
import { matchPath } from '../state/router';
import { api } from '../state/session';
import { settings } from '../state/settings';
import { text } from '../text';
import { Link, Placeholder } from '../ui/controls';
import { useLoad, useTask } from '../ui/hooks';
import { RatingDiff } from '../ui/rating';

const PAGE_SIZE = 20;

function PastMatch({ match }: { match: Profile['matches'][number] }) {
  const { player: t, home } = text();
  const game = findGame(match.game);
  const { result, side } = match;
  if (!game || !result) return null;
  const practice = match.opponent === 'self';
  const mark = practice ? 'practice' : result.winner === null ? 'drawn' : result.winner === side ? 'won' : 'lost';
  const date = new Date(match.created_at);
  const thisYear = date.getFullYear() === new Date().getFullYear();
  const when = date.toLocaleString(settings.value.language, {
    month: 'short',
    day: 'numeric',
    year: thisYear ? undefined : 'numeric',
  });
  const uncounted = match.casual ? ratingModeName(true) : !result.counted && t.uncounted;
  const facts = [game.words().name, reasonName(game, result), uncounted, when];
  return (
    <li>
      <Link to={matchPath(match.match)}>
        <span class={`mark ${mark}`}>{t.marks[mark]}</span>
        <p>
          <strong>{practice ? home.modes.self : t.versus(playerName(match, otherSide(game, side)))}</strong>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </p>
        <RatingDiff change={result.rating_changes?.[side]} />
        <game.SideMark side={side} />
      </Link>
    </li>
  );
}

/** Under a filter the server may give empty pages before the end. */
async function nextMatches(nickname: string, query: HistoryQuery, after?: string): Promise<History> {
  const page = await api.history(nickname, { ...query, limit: PAGE_SIZE, cursor: after });
  return page.matches.length === 0 && page.next !== null ? nextMatches(nickname, query, page.next) : page;
}

function Matches({ nickname, query }: { nickname: string; query: HistoryQuery }) {
  const t = text().player;
  const { value: first, ...loading } = useLoad(() => nextMatches(nickname, query), []);
  const [later, setLater] = useState<readonly History[]>([]);
  const [busy, run] = useTask();
  if (!first) return <Placeholder {...loading} />;
  const matches = [first, ...later].flatMap((page) => page.matches);
  const { next } = later.at(-1) ?? first;
  if (matches.length === 0) return <p class="card placeholder">{t.noneFound}</p>;
  const more = (cursor: string) => nextMatches(nickname, query, cursor).then((page) => setLater([...later, page]));
  const formats = new Set(matches.flatMap(({ game }) => findGame(game)?.info.records ?? []));
  return (
    <>
      <ul class="card rows">
        {matches.map((match) => (
          <PastMatch key={match.match} match={match} />
        ))}
      </ul>
      <div class="buttons history-actions">
        {next !== null && (
          <button type="button" class="button" aria-busy={busy} onClick={() => run(() => more(next))}>
            {t.more}
          </button>
        )}
        {[...formats].map((format) => (
          <a key={format} class="button" href={api.historyUrl(nickname, format, query)} download>
            {t.download(format)}
          </a>
        ))}
      </div>
    </>
  );
}

interface FilterProps {
  label: string;
  options: readonly (readonly [value: string, name: string])[];
  onChange: (value: string | undefined) => void;
}

function Filter({ label, options, onChange }: FilterProps) {
  return (
    <label class="select-field">
      {label}
      <select onChange={(event) => onChange(event.currentTarget.value || undefined)}>
        <option value="">{text().player.any}</option>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** `me` is the visitor, if they are another player. */
export function MatchHistory({ profile, me }: { profile: Profile; me: string | undefined }) {
  const t = text().player;
  const [query, setQuery] = useState<HistoryQuery>({});
  const against = (who: string | undefined) =>
    setQuery({ ...query, opponent: who === 'me' ? undefined : who, against: who === 'me' ? me : undefined });
  if (profile.matches.length === 0) return <p class="card placeholder">{t.none}</p>;
  return (
    <>
      <div class="history-filters">
        <Filter
          label={t.game}
          options={playableGames().map((game) => [game.name, game.words().name])}
          onChange={(game) => setQuery({ ...query, game })}
        />
        <Filter
          label={t.opponent}
          options={Object.entries(t.opponents).filter(([who]) => who !== 'me' || me !== undefined)}
          onChange={against}
        />
        <Filter label={t.result} options={Object.entries(t.results)} onChange={(result) => setQuery({ ...query, result })} />
      </div>
      <Matches key={JSON.stringify(query)} nickname={profile.nickname} query={query} />
    </>
  );
}
