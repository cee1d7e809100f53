// Tells each change of the board three ways: a sound, a call over the board, and a sentence for screen readers.
import { useState } from 'preact/hooks';

import { countedText, reasonName, verdict } from '../games/describe';
import type { Notice } from '../games/game';
import { text } from '../text';
import { useChange } from '../ui/hooks';
import { play } from '../ui/sound';
import { type Scene, seatOf } from './use-match-controller';

export function Narrator({ game, match, table }: Scene) {
  const t = text().match;
  const { ply } = table.view;
  const [told, setTold] = useState<{ count: number; sentence: string; callout?: Notice | null }>({
    count: 0,
    sentence: '',
  });
  const say = (sentence: string, callout?: Notice | null) => setTold({ count: told.count + 1, sentence, callout });

  useChange(ply, (before) => {
    const telling = ply.last && game.tell(ply.last.move, ply.last.before, ply.state);
    if (telling && ply.last?.before === before.state) {
      play(telling.sound);
      say(telling.spoken, telling.callout);
    } else if (ply.last ?? before.last) {
      const undone = !table.line.plies.includes(before);
      say(`${undone ? `${t.takenBack} ` : ''}${telling?.spoken ?? t.atStart}`);
    }
  });
  useChange(match.state.phase, (before) => {
    if (match.state.phase === 'playing' || (before === 'waiting' && match.state.phase === 'setup')) play('start');
  });
  const { result } = match;
  useChange(result !== null, () => play(result?.winner && result.winner === seatOf(match) ? 'win' : 'end'));

  const standing = result
    ? `${verdict(game, result, seatOf(match))}. ${reasonName(game, result)}. ${countedText(result)}.`
    : table.myTurn && seatOf(match) !== null && `${t.yourTurn}.`;
  return (
    <>
      {told.callout && (
        <div key={told.count} class={`callout ${told.callout.tone}`} aria-hidden="true">
          {told.callout.text}
        </div>
      )}
      <div class="unseen narration" aria-live="polite">
        <p key={told.count}>{told.sentence}</p>
        {standing && <p key={standing}>{standing}</p>}
      </div>
    </>
  );
}
