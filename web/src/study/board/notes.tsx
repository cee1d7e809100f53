// Editing the move in view: its comment, its arrows, and its place in the tree.
import { Action } from '../../match/actions';
import { words } from '../words';
import { mainLine, promoted, sharedLength, without } from './tree';
import type { Study } from './use-study';

const LONGEST_COMMENT = 4000;

export function Notes({ study, drawing, onDrawing }: { study: Study; drawing: boolean; onDrawing: (on: boolean) => void }) {
  const t = words().notes;
  const { root, path, node, edit, undo } = study;
  const onMainLine = sharedLength(path, mainLine(root)) === path.length;
  return (
    <section class="tool notes" aria-label={t.title}>
      <textarea
        rows={2}
        maxLength={Math.max(LONGEST_COMMENT, node.comment.length)}
        aria-label={t.comment}
        placeholder={t.comment}
        value={node.comment}
        onInput={({ currentTarget }) => study.write(currentTarget.value)}
      />
      <div class="actions">
        <Action icon="arrow" label={t.draw} pressed={drawing} onClick={() => onDrawing(!drawing)} />
        <Action icon="promote" label={t.promote} inactive={onMainLine} onClick={() => edit(promoted(root, path))} />
        <Action icon="bin" label={t.remove} inactive={path.length === 0} onClick={() => edit(without(root, path), path.slice(0, -1))} />
        <Action icon="undo" label={words().undo} inactive={!undo} onClick={() => undo?.()} />
      </div>
      {drawing && <p class="note">{t.howToDraw}</p>}
    </section>
  );
}
