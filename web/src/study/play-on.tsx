// The dialog that starts a match against the AI from a position.
import { useState } from 'preact/hooks';

import type { Playable } from '../games';
import { sideName } from '../games/describe';
import { createMatch } from '../matchmaking/create';
import { choices, choose } from '../state/choices';
import { oneOf } from '../state/storage';
import { levelName, text } from '../text';
import { Choice, Dialog } from '../ui/controls';
import { useStore, useTask } from '../ui/hooks';
import type { StartPosition } from './paths';
import { validatePosition } from './validate';
import { words } from './words';

interface FormProps {
  game: Playable;
  startPosition: StartPosition;
}

function Form({ game, startPosition: { rules, position }, toMove }: FormProps & { toMove: string }) {
  const t = text().home;
  const { ladder, default_level, sides } = game.info;
  const level = oneOf(useStore(choices).level, ladder, default_level);
  const setLevel = (to: string) => choose({ level: to });
  const [side, setSide] = useState(toMove);
  const [busy, run] = useTask();
  const start = (event: Event) => {
    event.preventDefault();
    run(() => createMatch(game, { opponent: 'ai', rules, position, level, side }));
  };
  const showSide = (option: string) => (
    <>
      <game.SideMark side={option} />
      {sideName(game, option)}
    </>
  );
  return (
    <form class="play-on" onSubmit={start}>
      <Choice label={t.side} options={sides} value={side} show={showSide} onChange={setSide} />
      <Choice class="levels" label={t.level} options={ladder} value={level} show={levelName} onChange={setLevel} />
      <p class="note">{words().playOn.about(sideName(game, toMove))}</p>
      <button class="button primary" aria-busy={busy}>
        {t.start.ai}
      </button>
    </form>
  );
}

export function PlayOn({ game, startPosition, onClose }: FormProps & { onClose: () => void }) {
  const state = validatePosition(game, startPosition);
  return (
    <Dialog title={words().playOn.title} onClose={onClose}>
      {typeof state === 'string' ? (
        <p>{state}</p>
      ) : (
        <Form game={game} startPosition={startPosition} toMove={state.to_move} />
      )}
    </Dialog>
  );
}
