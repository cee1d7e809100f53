// The terms of a challenge: an open one for the lobby, or one to a player by name.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import type { Playable } from '../games';
import { chosenClock, ClockChoice, hasNoTime } from '../matchmaking/clock-choice';
import { createMatch, openMatch } from '../matchmaking/create';
import {
  CasualChoice,
  chosenRules,
  chosenSide,
  HandicapChoice,
  HandicapNote,
  RulesChoice,
  SideChoice,
} from '../matchmaking/fields';
import { choices } from '../state/choices';
import { bidiIsolate, refusalText } from '../text';
import { Dialog } from '../ui/controls';
import { useStore, useTask } from '../ui/hooks';
import { words } from './words';

import './lobby.css';

interface Props {
  game: Playable;
  to?: { nickname: string; bot?: boolean };
  onClose: () => void;
  /** More fields, above the rest. */
  children?: ComponentChildren;
}

export function ChallengeDialog({ game, to, onClose, children }: Props) {
  const w = words();
  useStore(choices);
  const [wanted, setHandicap] = useState<string>();
  const handicap = game.info.handicaps.find((known) => known === wanted);
  const [casual, setCasual] = useState(false);
  const [refusal, setRefusal] = useState<unknown>(null);
  const [busy, run] = useTask();
  function post(event: Event) {
    event.preventDefault();
    const options = {
      opponent: 'friend' as const,
      rules: chosenRules(game),
      side: chosenSide(game, handicap),
      clock: chosenClock(),
      handicap,
      casual: casual && handicap === undefined,
    };
    if (hasNoTime(options.clock)) return;
    const send = (): Promise<unknown> =>
      to ? createMatch(game, { ...options, to: to.nickname }) : openMatch(game, { ...options, public: true });
    run(() => send().then(onClose, setRefusal));
  }
  const about = to?.bot ? w.botAbout : w.challengeAbout;
  return (
    <Dialog title={to ? w.challengeWho(bidiIsolate(to.nickname)) : w.post} onClose={onClose}>
      <form class="post" onSubmit={post}>
        {children}
        <ClockChoice />
        <SideChoice game={game} handicap={handicap} />
        <RulesChoice game={game} />
        <HandicapChoice game={game} value={handicap} onChange={setHandicap} />
        <HandicapNote game={game} value={handicap} />
        {handicap === undefined && !to?.bot && <CasualChoice value={casual} onChange={setCasual} />}
        {refusal !== null && (
          <p class="error" role="alert">
            {refusalText(refusal, to && { 'not-allowed': w.otherGame })}
          </p>
        )}
        <button class="button primary" aria-busy={busy}>
          {to ? w.challenge : w.postIt}
        </button>
        <p class="note">{to ? about : w.postAbout}</p>
      </form>
    </Dialog>
  );
}
