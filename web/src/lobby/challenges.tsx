// The open challenges: accepting one, posting one, withdrawing it.
import { useState } from 'preact/hooks';

import type { Listing } from '../client';
import { freeSide, otherSide, type Playable } from '../games';
import { nicknameAt, playerName, sideName, terms } from '../games/describe';
import { joinMatch } from '../matchmaking/create';
import { connection } from '../state/session';
import { useStore, useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { RatingBadge } from '../ui/rating';
import { ChallengeDialog } from './challenge-dialog';
import { words } from './words';

function Challenge({ game, challenge }: { game: Playable; challenge: Listing }) {
  const w = words();
  const { match } = challenge;
  const free = freeSide(game, challenge);
  const host = otherSide(game, free);
  const me = useStore(connection.welcome)?.nickname;
  const mine = Boolean(me) && nicknameAt(challenge, host) === me;
  const [busy, run] = useTask({ 'match-full': w.gone, 'match-over': w.gone, ...(mine && { 'not-allowed': w.taken }) });
  const act = () => run(() => (mine ? connection.request('abort', { match }) : joinMatch(game, match)));
  const seat = mine ? host : free;
  return (
    <li class={mine ? 'challenge mine' : 'challenge'}>
      <game.SideMark side={host} />
      <div id={`challenge-${match}`}>
        <p class="name">
          <bdi>{playerName(challenge, host)}</bdi> <RatingBadge rating={challenge.ratings[host]} />
        </p>
        <p class="note">{terms(game, challenge)}</p>
        <p class="note">{w.youPlay(sideName(game, seat))}</p>
      </div>
      <button
        type="button"
        class={mine ? 'button small' : 'button small primary'}
        aria-describedby={`challenge-${match}`}
        aria-busy={busy}
        onClick={act}
      >
        {mine ? w.withdraw : w.accept}
      </button>
    </li>
  );
}

export function Challenges({ game, challenges }: { game: Playable; challenges: readonly Listing[] }) {
  const w = words();
  const [posting, setPosting] = useState(false);
  return (
    <section class="challenges">
      <header>
        <h2>{w.challenges}</h2>
        <button type="button" class="button small" onClick={() => setPosting(true)}>
          <Icon name="plus" />
          {w.post}
        </button>
      </header>
      {challenges.length === 0 ? (
        <p class="card placeholder">{w.noChallenges}</p>
      ) : (
        <ul class="card rows">
          {challenges.map((challenge) => (
            <Challenge key={challenge.match} game={game} challenge={challenge} />
          ))}
        </ul>
      )}
      {posting && <ChallengeDialog game={game} onClose={() => setPosting(false)} />}
    </section>
  );
}
