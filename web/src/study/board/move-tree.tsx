// The main line with its variations and comments, to step through by button, click or arrow key.
import type { ComponentChild, ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import type { Playable } from '../../games';
import { text } from '../../text';
import { IconButton } from '../../ui/controls';
import { useKeys } from '../../ui/hooks';
import { writtenMove } from './describe';
import { MarkGlyph } from './review';
import { mainLine, moveOf, type Node, type Path } from './tree';
import type { Review } from './use-review';
import type { Study } from './use-study';

/** The whole of a comment is shown with its move. */
const COMMENT_START = /^[^]{0,60}/u;

interface MoveTreeProps {
  game: Playable;
  study: Study;
  review: Review;
  /** Above the moves. */
  children: ComponentChildren;
}

export function MoveTree({ game, study, review, children }: MoveTreeProps) {
  const pane = useRef<HTMLElement>(null);
  // Scrolls the pane alone: scrollIntoView would also move the page, and the board with it.
  useLayoutEffect(() => {
    const element = pane.current;
    const current = element?.querySelector<HTMLElement>('[aria-current=true]');
    element?.scrollTo(0, current ? current.offsetTop - (element.clientHeight - current.offsetHeight) / 2 : 0);
    if (element?.querySelector('.tree :focus')) current?.focus({ preventScroll: true });
  }, [study.path]);
  const focusable = study.path.length > 0 ? study.node : study.root.children[0];

  /** One item for each move, which holds the variations in its place. */
  function itemsOf(siblings: readonly Node[], before: Path): ComponentChild[] {
    const items = [];
    let path = before;
    for (let [node, ...others] = siblings; node; [node, ...others] = node.children) {
      const [parentPath, ownPath] = [path, [...path, moveOf(node)]];
      const mark = review.at(ownPath).before?.mark;
      const remark = COMMENT_START.exec(node.comment)?.[0];
      path = ownPath;
      items.push(
        <li key={ownPath.length}>
          <button type="button" tabIndex={node === focusable ? 0 : -1} aria-current={node === study.node} onClick={() => study.goTo(ownPath)}>
            <small>{ownPath.length}.</small> {writtenMove(game, node.ply)}
            {mark && <MarkGlyph mark={mark} />}
          </button>
          {remark && <span class="remark">{remark === node.comment ? remark : `${remark}…`}</span>}
          {others.map((other) => (
            <ol key={moveOf(other)} class="variation">
              {itemsOf([other], parentPath)}
            </ol>
          ))}
        </li>,
      );
    }
    return items;
  }

  return (
    <section class="tree-pane" ref={pane} aria-label={text().match.moves}>
      {children}
      <ol class="list tree">{itemsOf(study.root.children, [])}</ol>
    </section>
  );
}

export function Steps({ study: { path, node, parent, goTo }, locked }: { study: Study; locked: boolean }) {
  const t = text().match;
  const ahead = mainLine(node);
  const siblings = parent?.children.map(moveOf) ?? [];
  const sibling = (step: number) => {
    const move = siblings[siblings.indexOf(moveOf(node)) + step];
    return move === undefined ? undefined : [...path.slice(0, -1), move];
  };
  const [atStart, atEnd] = [locked || path.length === 0, locked || ahead.length === 0];
  const steps: Partial<Record<string, Path>> = {
    Home: [],
    ArrowLeft: path.slice(0, -1),
    ArrowRight: [...path, ...ahead.slice(0, 1)],
    End: [...path, ...ahead],
    ArrowUp: sibling(-1),
    ArrowDown: sibling(1),
  };
  const step = (key: string) => () => goTo(steps[key] ?? path);
  useKeys((event) => {
    if (locked || !steps[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(event.key)();
  });
  return (
    <>
      <IconButton icon="first" label={t.first} inactive={atStart} onClick={step('Home')} />
      <IconButton icon="previous" label={t.previous} inactive={atStart} onClick={step('ArrowLeft')} />
      <IconButton icon="next" label={t.next} inactive={atEnd} onClick={step('ArrowRight')} />
      <IconButton icon="latest" label={t.latest} inactive={atEnd} onClick={step('End')} />
    </>
  );
}
