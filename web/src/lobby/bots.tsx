// The bots that are online and play this game. Without any, the lobby says nothing of bots.
import { useEffect, useState } from 'preact/hooks';

import type { Playable } from '../games';
import { api } from '../state/session';
import { useLoad } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { ChallengeDialog } from './challenge-dialog';
import { words } from './words';

const REFRESH_MS = 30_000;

export function Bots({ game }: { game: Playable }) {
  const w = words();
  const [challenged, setChallenged] = useState<string | null>(null);
  const { value, error, retry } = useLoad(api.bots, []);
  useEffect(() => {
    const timer = setTimeout(retry, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [value, error]);
  const bots = value?.bots.filter((bot) => (bot.game ?? game.name) === game.name) ?? [];
  if (bots.length === 0) return null;
  return (
    <section class="challenges bots">
      <header>
        <h2>{w.bots}</h2>
      </header>
      <ul class="card rows">
        {bots.map(({ nickname, player_id: id }) => (
          <li key={id} class="challenge">
            <Icon name="ai" />
            <div id={`bot-${id}`}>
              <p class="name">
                <bdi>{nickname}</bdi>
              </p>
            </div>
            <button
              type="button"
              class="button small primary"
              aria-describedby={`bot-${id}`}
              onClick={() => setChallenged(nickname)}
            >
              {w.challenge}
            </button>
          </li>
        ))}
      </ul>
      {challenged !== null && (
        <ChallengeDialog game={game} to={{ nickname: challenged, bot: true }} onClose={() => setChallenged(null)} />
      )}
    </section>
  );
}
