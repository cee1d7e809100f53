// Matchmaking, shown as quick pairing: a tile for each clock, and the search that one of them starts.
import { useLayoutEffect, useState } from 'preact/hooks';

import { formatClock, type Lobby, type Search, type TimeControl } from '../client';
import type { Playable } from '../games';
import { ratingModeName, rulesName } from '../games/describe';
import { clockKey, offeredClocks } from '../matchmaking/clock-choice';
import { requestedSetup } from '../matchmaking/create';
import { CasualChoice, chosenRules, RulesChoice } from '../matchmaking/fields';
import { seeker } from '../matchmaking/redirect';
import { choices } from '../state/choices';
import { connection, signIn } from '../state/session';
import { clockParts } from '../text';
import { useNow, useStore, useTask } from '../ui/hooks';
import { words } from './words';

interface Kind {
  rules?: string;
  clock?: TimeControl | null;
  casual?: boolean;
}

const keyOf = ({ rules = '', clock = null, casual = false }: Kind) => `${rules} ${clockKey(clock)} ${casual}`;

function Searching({ search }: { search: Search | null }) {
  const w = words();
  const now = useNow(search !== null);
  const online = useStore(connection.status) === 'online';
  return (
    <div class={search ? 'search running' : 'search'}>
      <p role="status">{search ? (online ? w.searching : w.reconnecting) : w.quickAbout}</p>
      {search && (
        <>
          <span role="timer">{formatClock(now - search.since)}</span>
          <button type="button" class="button small" onClick={() => seeker.cancel()}>
            {w.cancel}
          </button>
        </>
      )}
    </div>
  );
}

export function Pairing({ game, seeks }: { game: Playable; seeks: Lobby['seeks'] }) {
  const w = words();
  useStore(choices);
  const search = useStore(seeker.search);
  const [casual, setCasual] = useState(false);
  const [, run] = useTask();
  // Nobody should be seated by a search that they can no longer see.
  useLayoutEffect(() => () => seeker.cancel(), []);

  const rules = chosenRules(game);
  const usual = [...offeredClocks().values()].map((clock) => ({ rules, clock, casual }));
  // Whatever else somebody is waiting for gets a tile too, so that they can be met.
  const kinds = new Map<string, Kind>(
    [...usual, ...seeks, ...(search ? [search.seek] : [])].map((kind) => [keyOf(kind), kind]),
  );

  function tile([key, kind]: [string, Kind]) {
    const sought = search !== null && keyOf(search.seek) === key;
    const others = (seeks.find((seek) => keyOf(seek) === key)?.players ?? 0) - Number(sought);
    const [main, ...rest] = clockParts(kind.clock ?? null);
    const details = kind.rules === rules ? rest : [...rest, rulesName(game, kind.rules ?? '')];
    if (Boolean(kind.casual) !== casual) details.push(ratingModeName(kind.casual));
    const start = () => {
      const opened = location.href;
      const setup = requestedSetup(game);
      const seek = { game: game.name, rules: kind.rules, clock: kind.clock, casual: kind.casual, setup };
      run(() => signIn().then(() => location.href === opened && seeker.start(seek)));
    };
    return (
      <button key={key} type="button" aria-pressed={sought} onClick={sought ? () => seeker.cancel() : start}>
        <b>{main}</b> {details.length > 0 && <small>{details.join(' · ')}</small>}{' '}
        {others > 0 && <span class="tag">{w.waiting(others)}</span>}
      </button>
    );
  }

  return (
    <section class="pairing">
      <header>
        <h2>{w.quick}</h2>
      </header>
      <div class="card">
        <div class="tiles">{[...kinds].map(tile)}</div>
        <Searching search={search} />
        <RulesChoice game={game} />
        <CasualChoice value={casual} onChange={setCasual} />
      </div>
    </section>
  );
}
