// The question that is asked before something in a match that cannot be taken back.
import { reasonName, resultText, scoreLine, sideName } from '../games/describe';
import { text } from '../text';
import { Question } from '../ui/controls';
import { isAbortable, type MatchContext, type PendingConfirmation } from './use-match-controller';

function confirmationText(
  context: MatchContext,
  confirmation: PendingConfirmation,
): [title: string, consequence: string, yes: string] {
  const { confirm, match: labels } = text();
  const { game, match, controller } = context;
  if (confirmation.kind === 'help') return [confirm[confirmation.help], confirm.helpMeans, labels[confirmation.help]];
  if ('move' in confirmation) {
    const passes = confirmation.move === controller.pass;
    const yes = passes ? labels.pass : confirm.playIt;
    if (confirmation.kind === 'doubtful') return [confirm.doubtful, confirmation.why, yes];
    const { outcome } = confirmation;
    const consequence = [resultText(game, outcome), reasonName(game, outcome), scoreLine(game, outcome)];
    return [passes ? confirm.pass : confirm.move, consequence.filter(Boolean).join(' · '), yes];
  }
  const aborts = confirmation.request === 'abort';
  if (confirmation.kind === 'restart')
    return [confirm.restart, aborts ? confirm.restartIsFree : confirm.restartLoses, labels.restart];
  if (aborts) return [confirm.cancel, confirm.cancelMeans, confirm.cancelIt];
  const loser = match.opponent === 'self' ? match.state.to_move : match.side;
  return [confirm.resign, confirm.resignMeans(sideName(game, loser ?? '')), labels.resign];
}

export function Confirmation(context: MatchContext) {
  const { confirmation, answer } = context.controller;
  if (!confirmation) return null;
  const [title, consequence, yes] = confirmationText(context, confirmation);
  // The dialog stays, or a tap that is on its way would land on the board.
  const tooLate = 'request' in confirmation && confirmation.request === 'abort' && !isAbortable(context);
  return (
    <Question title={title} no={text().confirm.keepPlaying} yes={tooLate ? null : yes} onAnswer={answer}>
      {tooLate ? text().confirm.tooLateToCancel : consequence}
    </Question>
  );
}
