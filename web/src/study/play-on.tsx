// The dialog that starts a match against the AI from a position.
import { useState } from 'preact/hooks';

import type { Playable } from '../games';
import { sideName } from '../games/describe';
import { createMatch } from '../matchmaking/create';
import { chosenLevel } from '../matchmaking/grades';
import { LevelChoice } from '../matchmaking/level-choice';
import { choices } from '../state/choices';
import { text } from '../text';
import { Choice, Dialog } from '../ui/controls';
import { useStore, useTask } from '../ui/hooks';
import type { StartPosition } from './paths';
import { validatePosition } from './validate';
import { words } from './words';

interface FormProps {
  game: Playable;
  startPosition: StartPosition;
  /** The mistake that was made from this position. */
  instead?: string;
}

function Form({ game, startPosition: { rules, position }, instead, toMove }: FormProps & { toMove: string }) {
  const t = text().home;
  useStore(choices);
  const [side, setSide] = useState(toMove);
  const [busy, run] = useTask();
  const start = (event: Event) => {
    event.preventDefault();
    run(() => createMatch(game, { opponent: 'ai', rules, position, level: chosenLevel(game), side }));
  };
  const showSide = (option: string) => (
    <>
      <game.SideMark side={option} />
      {sideName(game, option)}
    </>
  );
  return (
    <form class="play-on" onSubmit={start}>
      <Choice label={t.side} options={game.info.sides} value={side} show={showSide} onChange={setSide} />
      <LevelChoice game={game} />
      <p class="note">
        {instead && words().playOn.instead(instead)} {words().playOn.about(sideName(game, toMove))}
      </p>
      <button class="button primary" aria-busy={busy}>
        {t.start.ai}
      </button>
    </form>
  );
}

export function PlayOn({ game, startPosition, instead, onClose }: FormProps & { onClose: () => void }) {
  const state = validatePosition(game, startPosition);
  return (
    <Dialog title={words().playOn.title} onClose={onClose}>
      {typeof state === 'string' ? (
        <p>{state}</p>
      ) : (
        <Form game={game} startPosition={startPosition} instead={instead} toMove={state.to_move} />
      )}
    </Dialog>
  );
}
