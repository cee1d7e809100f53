// What passes between two people during play: offers and their answers, and an opponent who has gone.
import { formatClock, type OfferBySide } from '../client';
import { otherSide } from '../games';
import { sideName } from '../games/describe';
import { connection } from '../state/session';
import { text } from '../text';
import { useChange, useServerNow } from '../ui/hooks';
import { play } from '../ui/sound';
import { PromptButton, Prompt } from './prompt';
import { isAbortable, type MatchContext } from './use-match-controller';
import { words } from './words';

function StandingOffer({ game, match, standing: { side, offer } }: MatchContext & { standing: OfferBySide }) {
  const w = words();
  const said = w.offers[offer];
  const decline = () => connection.request('decline', { match: match.match, offer });
  const accept = () => connection.request('accept', { match: match.match, turn: match.state.turn, offer });
  if (match.side === null) return <Prompt says={said.seen(sideName(game, side))} />;
  return side === match.side ? (
    <Prompt says={said.mine}>
      <PromptButton label={w.withdraw} onClick={decline} />
    </Prompt>
  ) : (
    <Prompt says={said.theirs} urgent>
      <PromptButton label={w.decline} onClick={decline} />
      <PromptButton label={w.accept} primary onClick={accept} />
    </Prompt>
  );
}

function OpponentGone({ claimAt, ...context }: MatchContext & { claimAt: number }) {
  const w = words();
  const left = claimAt - useServerNow(claimAt > performance.now(), context.match.presenceAt);
  const { match } = context.match;
  if (left > 0) {
    // A screen reader is told once, and not each second.
    return (
      <div class="match-prompt">
        <p>
          <span role="alert">{w.left}</span> <span role="timer">{w.canEndIn(formatClock(left))}</span>
        </p>
      </div>
    );
  }
  const [request, refused] = isAbortable(context)
    ? (['abort', text().confirm.tooLateToCancel] as const)
    : (['claim', w.isBack] as const);
  const end = () => connection.request(request, { match });
  return (
    <Prompt says={w.goneLong} urgent>
      <PromptButton label={w[request]} primary messages={{ 'not-allowed': refused }} onClick={end} />
    </Prompt>
  );
}

export function Offers(context: MatchContext) {
  const { game, match } = context;
  const { side, state, presence, presenceAt, declined } = match;
  const asked = side !== null && state.offer !== null && state.offer.side !== side;
  useChange(asked, () => asked && play('ask'));
  const rival = side === null ? null : otherSide(game, side);
  // Only a side that is on move can be claimed against, and `presence` may be a second behind the turn.
  const claimIn = rival !== null && rival === state.to_move ? presence.claim_in_ms?.[rival] : undefined;
  // There is room for one. What waits for the player's answer comes first.
  if (claimIn !== undefined && !asked) return <OpponentGone {...context} claimAt={presenceAt + claimIn} />;
  if (state.offer) return <StandingOffer {...context} standing={state.offer} />;
  return declined?.side === side ? <Prompt says={words().offers[declined.offer].declined} /> : null;
}
