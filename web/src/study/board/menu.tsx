// All that can be done with the study or the position in view, and has no button beside the board.
import { useState } from 'preact/hooks';

import { recordWords } from '../../records/words';
import { navigate } from '../../state/router';
import { text } from '../../text';
import { Dialog } from '../../ui/controls';
import { Icon, type IconName } from '../../ui/icon';
import { editorPath } from '../paths';
import { PlayOn } from '../play-on';
import { words } from '../words';
import { writtenMove } from './describe';
import { NewBoardDialog, SaveDialog, ShareDialog } from './dialogs';
import { draftAt } from './drafts';
import { mainLine } from './tree';
import type { Review } from './use-review';
import type { Study, Subject } from './use-study';

export interface MenuProps {
  subject: Subject;
  study: Study;
  review: Review;
  onFlip: () => void;
  /** Absent if there is no mistake to retry. */
  onRetry?: () => void;
  onClose: () => void;
}

/** From the player's own marked mistake it begins one move earlier, so that the better move can be tried. */
export function PlayOnFromHere({ subject: { game, mine }, study, review, onClose }: Pick<MenuProps, 'subject' | 'study' | 'review' | 'onClose'>) {
  const { before } = review.at(study.path);
  const { ply } = study.node;
  const mistake = before?.mark && (mine ?? before.to_move) === before.to_move ? ply.last : null;
  const startPosition = { ...study.start, position: (mistake?.before ?? ply.state).position };
  return <PlayOn {...{ game, startPosition, onClose }} instead={mistake ? writtenMove(game, ply) : undefined} />;
}

const DIALOGS = { share: ShareDialog, save: SaveDialog, new: NewBoardDialog };

export function Menu({ subject, study, review, onFlip, onRetry, onClose }: MenuProps) {
  const t = words();
  const { game } = subject;
  const [chosen, choose] = useState<keyof typeof DIALOGS | 'play-on' | null>(null);
  if (chosen === 'play-on') return <PlayOnFromHere {...{ subject, study, review, onClose }} />;
  if (chosen !== null) {
    const Chosen = DIALOGS[chosen];
    return <Chosen {...{ game, study, onClose }} />;
  }

  const item = (icon: IconName, label: string, onClick: () => void) => (
    <li>
      <button type="button" onClick={onClick}>
        <Icon name={icon} />
        {label}
      </button>
    </li>
  );
  const closing = (act: () => void) => () => {
    onClose();
    act();
  };
  const { state } = study.node.ply;
  const pass = game.pass(state);
  const moves = mainLine(study.root).join();
  const reviewable = game.info.review && moves !== '' && !(review.started && moves === review.moves.join());
  return (
    <Dialog title={t.board.menu} onClose={onClose}>
      <ul class="rows downloads menu">
        {!game.symmetric && item('flip', text().match.flip, closing(onFlip))}
        {pass !== null && item('pass', t.board.pass, closing(() => study.play(pass)))}
        {reviewable && item('graph', t.board.review, closing(review.begin))}
        {onRetry && item('target', t.retry.action, closing(onRetry))}
        {item('ai', t.playOn.action, () => choose('play-on'))}
        {game.editing && item('edit', t.edit, () => navigate(editorPath({ ...study.start, position: state.position })))}
        {game.analysis && item('share', t.share.action, () => choose('share'))}
        {game.analysis && item('download', recordWords().save, () => choose('save'))}
        {item('plus', t.newBoard.title, () => choose('new'))}
        {draftAt(subject.address)?.edited && item('restart', t.board.restore, closing(study.restore))}
      </ul>
    </Dialog>
  );
}
