// Offering a rematch and answering the offer, at the finished match or wherever the player has gone since.
import { useLayoutEffect } from 'preact/hooks';

import type { LiveMatch } from '../client';
import { findGame, type Playable } from '../games';
import { nicknameAt, playerName } from '../games/describe';
import { askRematch } from '../matchmaking/create';
import { ownMatches } from '../matchmaking/own-matches';
import { isFacingPerson, isOnScreen } from '../matchmaking/redirect';
import { rematches } from '../matchmaking/rematches';
import { currentUrl } from '../state/router';
import { api, connection } from '../state/session';
import { bidiIsolate } from '../text';
import { useChange, useLoad, useStore, useTask } from '../ui/hooks';
import { play } from '../ui/sound';
import { PromptButton, Prompt } from './prompt';
import type { MatchContext } from './use-match-controller';
import { words } from './words';

type GameAndMatch = Pick<MatchContext, 'game' | 'match'>;

const messages = () => ({ 'not-allowed': words().rematch.impossible, 'rate-limited': words().tooOften });

export const canRematch = ({ game, match }: GameAndMatch) =>
  match.result !== null &&
  match.opponent === 'friend' &&
  match.tournament === undefined &&
  match.side !== null &&
  game.info.sides.every((side) => nicknameAt(match, side) !== null);

/** Where this match's rematch stands, as its player sees it. */
function useRematchStatus({ match, side }: LiveMatch) {
  const offer = useStore(rematches.offers).get(match);
  if (!offer) return 'none';
  if (offer.declined) return offer.side === side ? 'declined' : 'none';
  return offer.side === side ? 'mine' : 'theirs';
}

/** For a button that offers a rematch, or accepts one. */
export function useRematch({ game, match }: GameAndMatch) {
  const status = useRematchStatus(match);
  const [busy, run] = useTask(messages());
  return {
    label: words().rematch.action,
    inactive: status === 'mine',
    busy,
    onClick: () => run(() => askRematch(game, match.match)),
  };
}

function IncomingOffer({ game, match, says }: { game: Playable; match: string; says: string }) {
  const w = words();
  return (
    <Prompt says={says} urgent>
      <PromptButton label={w.decline} onClick={() => rematches.decline(match)} />
      <PromptButton label={w.accept} primary messages={messages()} onClick={() => askRematch(game, match)} />
    </Prompt>
  );
}

export function RematchPrompt({ game, match }: GameAndMatch) {
  const w = words();
  const { match: id, side } = match;
  const status = useRematchStatus(match);
  useChange(status, () => status === 'theirs' && play('ask'));
  const welcome = useStore(connection.welcome);
  useLayoutEffect(() => rematches.refresh(id), [id, welcome]);
  // Whoever leaves the board has stopped waiting for an answer.
  useLayoutEffect(
    () => () => {
      const offer = rematches.offers.value.get(id);
      if (offer?.side === side && !offer.declined) rematches.decline(id);
    },
    [id, side],
  );
  if (status === 'none') return null;
  if (status === 'theirs') return <IncomingOffer game={game} match={id} says={w.rematch.theirs} />;
  return (
    <Prompt says={w.rematch[status]}>
      {status === 'mine' && <PromptButton label={w.withdraw} onClick={() => rematches.decline(id)} />}
    </Prompt>
  );
}

function Banner({ id, side }: { id: string; side: string }) {
  const { value: match } = useLoad(() => api.match(id), [id]);
  const game = match && findGame(match.game);
  // The player's other tabs hear of their own offer too.
  if (!game || match.players[side] === connection.welcome.value?.nickname) return null;
  return (
    <aside class="rematch-banner">
      <IncomingOffer game={game} match={id} says={words().rematch.from(bidiIsolate(playerName(match, side)))} />
    </aside>
  );
}

/** The latest offer for a match that is not on the screen. */
export function RematchBanner() {
  useStore(currentUrl);
  useStore(ownMatches);
  const offers = [...useStore(rematches.offers)].filter(([id, { declined }]) => !declined && !isOnScreen(id));
  const [id, offer] = offers.at(-1) ?? [];
  return !isFacingPerson() && id && offer ? <Banner key={id} id={id} side={offer.side} /> : null;
}
