// Janggi in the board editor.
import type { ComponentChildren } from 'preact';

import { Icon } from '../../../ui/icon';
import type { Editing, PaletteProps, Tool } from '../../editing';
import { letterOf } from '../notation';
import { PieceIcon } from '../pieces';
import { words } from '../words';
import { EditorBoard } from './board';
import { ERASER, read, toMove, withToMove } from './draft';
import { editorWords } from './words';

const KINDS = ['k', 'r', 'c', 'n', 'b', 'a', 'p'];

function Palette({ bottom, tool, onPick }: PaletteProps) {
  const t = editorWords();
  const button = (offered: Tool, label: string, picture: ComponentChildren) => (
    <button
      key={offered}
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={offered === tool}
      onClick={() => onPick(offered === tool ? null : offered)}
    >
      {picture}
    </button>
  );
  const piecesOf = (side: string) =>
    KINDS.map((kind) => letterOf(side, kind)).map((letter) =>
      button(letter, words().piece(letter), <PieceIcon letter={letter} />),
    );
  return (
    <div class="palette" role="group" aria-label={t.palette}>
      {button(null, t.move, <Icon name="move" />)}
      {piecesOf(bottom === 'cho' ? 'han' : 'cho')}
      {button(ERASER, t.erase, <Icon name="eraser" />)}
      {piecesOf(bottom)}
    </div>
  );
}

export const editing: Editing = {
  Board: EditorBoard,
  Palette,
  cleared: '9/4k4/9/9/9/9/9/9/4K4/9 w - - 0 1',
  read,
  toMove,
  withToMove,
  help: (tool) => editorWords().help[tool === null ? 'move' : tool === ERASER ? 'erase' : 'place'],
  explain: (objection) => editorWords().explain(objection),
};
