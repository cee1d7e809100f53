// What passes between two people during play: offers and their answers, and an opponent who has gone.
import { formatClock, type OfferBySide } from '../client';
import { otherSide } from '../games';
import { sideName } from '../games/describe';
import { connection } from '../state/session';
import { useChange, useNow } from '../ui/hooks';
import { play } from '../ui/sound';
import { Answer, Prompt } from './prompt';
import { onlyCancels, type Scene } from './use-match-controller';
import { words } from './words';

function StandingOffer({ game, match, standing: { side, offer } }: Scene & { standing: OfferBySide }) {
  const w = words();
  const said = w.offers[offer];
  const decline = () => connection.request('decline', { match: match.match, offer });
  const accept = () => connection.request('accept', { match: match.match, turn: match.state.turn, offer });
  if (match.side === null) return <Prompt says={said.seen(sideName(game, side))} />;
  return side === match.side ? (
    <Prompt says={said.mine}>
      <Answer label={w.withdraw} onClick={decline} />
    </Prompt>
  ) : (
    <Prompt says={said.theirs} urgent>
      <Answer label={w.decline} onClick={decline} />
      <Answer label={w.accept} primary onClick={accept} />
    </Prompt>
  );
}

function Absence({ claimAt, ...scene }: Scene & { claimAt: number }) {
  const w = words();
  const left = claimAt - useNow(claimAt > performance.now());
  const claim = () => connection.request('claim', { match: scene.match.match });
  if (left > 0) {
    // A screen reader is told once, and not each second.
    return (
      <div class="table-prompt">
        <p>
          <span role="alert">{w.left}</span> <span role="timer">{w.canEndIn(formatClock(left))}</span>
        </p>
      </div>
    );
  }
  const label = onlyCancels(scene) ? w.callOff : w.claim;
  return (
    <Prompt says={w.goneLong} urgent>
      <Answer label={label} primary meanings={{ 'not-allowed': w.isBack }} onClick={claim} />
    </Prompt>
  );
}

export function Offers(scene: Scene) {
  const { game, match } = scene;
  const { side, state, presence, presenceAt, declined } = match;
  const asked = side !== null && state.offer !== null && state.offer.side !== side;
  useChange(asked, () => asked && play('ask'));
  const claimIn = side === null ? undefined : presence.claim_in_ms?.[otherSide(game, side)];
  return (
    <>
      {claimIn !== undefined && <Absence {...scene} claimAt={presenceAt + claimIn} />}
      {state.offer && <StandingOffer {...scene} standing={state.offer} />}
      {declined?.side === side && <Prompt says={words().offers[declined.offer].declined} />}
    </>
  );
}
