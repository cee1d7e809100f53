// Offering a rematch and answering the offer, at the finished match or wherever the player has gone since.
import { useLayoutEffect } from 'preact/hooks';

import type { LiveMatch } from '../client';
import { findGame, type Playable } from '../games';
import { nicknameAt, playerName } from '../games/describe';
import { playingPerson, rematches } from '../lobby/match-redirect';
import { address, matchPath } from '../state/router';
import { api, connection } from '../state/session';
import { isolated } from '../text';
import { useChange, useLoad, useStore, useTask } from '../ui/hooks';
import { play } from '../ui/sound';
import { askRematch } from './create';
import { Answer, Prompt } from './prompt';
import type { Scene } from './use-match-controller';
import { words } from './words';

type Pair = Pick<Scene, 'game' | 'match'>;

const meanings = () => ({ 'not-allowed': words().rematch.impossible, 'rate-limited': words().tooOften });

export const canRematch = ({ game, match }: Pair) =>
  match.result !== null &&
  match.opponent === 'friend' &&
  match.side !== null &&
  game.info.sides.every((side) => nicknameAt(match, side) !== null);

/** Where this match's rematch stands, as its player sees it. */
function useStanding({ match, side }: LiveMatch) {
  const offer = useStore(rematches.offers).get(match);
  if (!offer) return 'none';
  if (offer.declined) return offer.side === side ? 'declined' : 'none';
  return offer.side === side ? 'mine' : 'theirs';
}

/** For a button that offers a rematch, or accepts one. */
export function useRematch({ game, match }: Pair) {
  const standing = useStanding(match);
  const [busy, run] = useTask(meanings());
  return {
    label: words().rematch.action,
    idle: standing === 'mine',
    busy,
    onClick: () => run(() => askRematch(game, match.match)),
  };
}

function Question({ game, match, says }: { game: Playable; match: string; says: string }) {
  const w = words();
  return (
    <Prompt says={says} urgent>
      <Answer label={w.decline} onClick={() => rematches.decline(match)} />
      <Answer label={w.accept} primary meanings={meanings()} onClick={() => askRematch(game, match)} />
    </Prompt>
  );
}

export function RematchPrompt({ game, match }: Pair) {
  const w = words();
  const { match: id, side } = match;
  const standing = useStanding(match);
  useChange(standing, () => standing === 'theirs' && play('ask'));
  // Whoever leaves the board has stopped waiting for an answer.
  useLayoutEffect(
    () => () => {
      const offer = rematches.offers.value.get(id);
      if (offer?.side === side && !offer.declined) rematches.decline(id);
    },
    [id, side],
  );
  if (standing === 'none') return null;
  if (standing === 'theirs') return <Question game={game} match={id} says={w.rematch.theirs} />;
  return (
    <Prompt says={w.rematch[standing]}>
      {standing === 'mine' && <Answer label={w.withdraw} onClick={() => rematches.decline(id)} />}
    </Prompt>
  );
}

function Call({ id, side }: { id: string; side: string }) {
  const { value: match } = useLoad(() => api.match(id), [id]);
  const game = match && findGame(match.game);
  // The player's other tabs hear of their own offer too.
  if (!game || match.players[side] === connection.welcome.value?.nickname) return null;
  return (
    <aside class="call card">
      <Question game={game} match={id} says={words().rematch.from(isolated(playerName(match, side)))} />
    </aside>
  );
}

/** The latest offer for a match that is not on the screen. */
export function RematchCall() {
  const { pathname } = useStore(address);
  const offers = [...useStore(rematches.offers)].filter(
    ([id, { declined }]) => !declined && pathname !== matchPath(id),
  );
  const [id, offer] = offers.at(-1) ?? [];
  return useStore(playingPerson) === null && id && offer ? <Call key={id} id={id} side={offer.side} /> : null;
}
