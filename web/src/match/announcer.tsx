// Announces each change of the board three ways: a sound, a callout over the board, and a sentence for screen readers.
import { useState } from 'preact/hooks';

import { countedText, reasonName, resultText } from '../games/describe';
import type { Notice } from '../games/game';
import { text } from '../text';
import { useChange } from '../ui/hooks';
import { play } from '../ui/sound';
import { type MatchContext, seatOf } from './use-match-controller';

export function Announcer({ game, match, controller }: MatchContext) {
  const t = text().match;
  const { ply } = controller.view;
  const [announcement, setAnnouncement] = useState<{ count: number; sentence: string; callout?: Notice | null }>({
    count: 0,
    sentence: '',
  });
  const announce = (sentence: string, callout?: Notice | null) =>
    setAnnouncement({ count: announcement.count + 1, sentence, callout });

  useChange(ply, (before) => {
    const description = ply.last && game.describeMove(ply.last.move, ply.last.before, ply.state);
    if (description && ply.last?.before === before.state) {
      play(description.sound);
      announce(description.spoken, description.callout);
    } else if (ply.last ?? before.last) {
      const undone = !controller.line.plies.includes(before);
      announce(`${undone ? `${t.takenBack} ` : ''}${description?.spoken ?? t.atStart}`);
    }
  });
  useChange(match.state.phase, (before) => {
    if (match.state.phase === 'playing' || (before === 'waiting' && match.state.phase === 'setup')) play('start');
  });
  const { result } = match;
  useChange(result !== null, () => play(result?.winner && result.winner === seatOf(match) ? 'win' : 'end'));

  const status = result
    ? `${resultText(game, result, seatOf(match))}. ${reasonName(game, result)}. ${countedText(result)}.`
    : controller.myTurn && seatOf(match) !== null && `${t.yourTurn}.`;
  return (
    <>
      {announcement.callout && (
        <div key={announcement.count} class={`callout ${announcement.callout.tone}`} aria-hidden="true">
          {announcement.callout.text}
        </div>
      )}
      <div class="sr-only announcements" aria-live="polite">
        <p key={announcement.count}>{announcement.sentence}</p>
        {status && <p key={status}>{status}</p>}
      </div>
    </>
  );
}
