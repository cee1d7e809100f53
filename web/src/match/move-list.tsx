// The moves so far, to step through by button, click or arrow key.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { settings } from '../state/settings';
import { text } from '../text';
import { IconButton } from '../ui/controls';
import { useKeys } from '../ui/hooks';
import type { MatchContext, MatchController } from './use-match-controller';

/** Scrolls the list alone: scrollIntoView would also move the page, and the board with it. */
function centre(list: HTMLElement, index: number): void {
  const item = list.children[Math.max(index - 1, 0)];
  if (!(item instanceof HTMLElement)) return;
  list.scrollTo(
    item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
    item.offsetTop - (list.clientHeight - item.offsetHeight) / 2,
  );
  if (list.contains(document.activeElement)) item.querySelector('button')?.focus({ preventScroll: true });
}

interface MoveListProps extends Pick<MatchContext, 'game'> {
  controller: { line: MatchController['line']; view: Pick<MatchController['view'], 'index' | 'latest' | 'show'> };
  /** What follows a move, by the number of moves before it. */
  note?: (before: number) => ComponentChildren;
}

export function MoveList({ game, controller: { line, view }, note }: MoveListProps) {
  const t = text().match;
  const { index, latest, show } = view;
  const list = useRef<HTMLOListElement>(null);
  const moves = useMemo(
    () =>
      line.plies.flatMap(({ last, state }) => (last ? [game.describeMove(last.move, last.before, state).written] : [])),
    [line.tip, settings.value.language],
  );
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // It also fires once at the start. Turning a phone changes the list from a row to a column.
    const observer = new ResizeObserver(() => centre(element, index));
    observer.observe(element);
    return () => observer.disconnect();
  }, [index, latest]);
  useKeys((event) => {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: latest }[event.key];
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(wanted);
  });

  return (
    <section class="moves" aria-label={t.moves}>
      <IconButton icon="first" label={t.first} inactive={index === 0} onClick={() => show(0)} />
      <IconButton icon="previous" label={t.previous} inactive={index === 0} onClick={() => show(index - 1)} />
      {latest === 0 ? (
        <p class="list empty">{t.noMoves}</p>
      ) : (
        <ol class="list" ref={list}>
          {moves.map((written, before) => (
            <li key={before}>
              <button
                type="button"
                tabIndex={before + 1 === Math.max(index, 1) ? 0 : -1}
                aria-current={before + 1 === index}
                onClick={() => show(before + 1)}
              >
                <small>{before + 1}.</small> {written}
                {note?.(before)}
              </button>
            </li>
          ))}
        </ol>
      )}
      <IconButton icon="next" label={t.next} inactive={index === latest} onClick={() => show(index + 1)} />
      <IconButton icon="latest" label={t.latest} inactive={index === latest} onClick={() => show(latest)} />
    </section>
  );
}
