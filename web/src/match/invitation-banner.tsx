// Tells a player on any page that they are challenged by name.
import { useLayoutEffect } from 'preact/hooks';

import type { InvitedNotice } from '../client';
import { findGame } from '../games';
import { declineInvitation, invitations } from '../matchmaking/invitations';
import { ownMatches } from '../matchmaking/own-matches';
import { isFacingPerson, isOnScreen } from '../matchmaking/redirect';
import { currentUrl, matchPath, navigate } from '../state/router';
import { bidiIsolate, text } from '../text';
import { useStore } from '../ui/hooks';
import { play } from '../ui/sound';
import { Prompt, PromptButton } from './prompt';
import { words } from './words';

/** It is accepted at the board, where its terms are shown. */
function Banner({ match, game, from }: Omit<InvitedNotice, 'type'>) {
  const t = text().invite;
  useLayoutEffect(() => play('ask'), []);
  const look = () => {
    navigate(matchPath(match));
    return Promise.resolve();
  };
  return (
    <aside class="rematch-banner">
      <Prompt says={t.challenges(bidiIsolate(from), findGame(game)?.words().name ?? game)} urgent>
        <PromptButton label={words().decline} onClick={() => declineInvitation(match)} />
        <PromptButton label={t.look} primary onClick={look} />
      </Prompt>
    </aside>
  );
}

export function InvitationBanner() {
  useStore(currentUrl);
  useStore(ownMatches);
  const latest = useStore(invitations).filter(({ match }) => !isOnScreen(match)).at(-1);
  return latest && !isFacingPerson() ? <Banner key={latest.match} {...latest} /> : null;
}
