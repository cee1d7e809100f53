// The janggi board in the editor, where any piece may go anywhere.
import { useRef, useState } from 'preact/hooks';

import { classes } from '../../../ui/controls';
import type { EditorBoardProps } from '../../editing';
import { Cells } from '../../grid/cells';
import { type BoardPointer, CLICK_MS, DRAG_AFTER, spotUnder } from '../../grid/input';
import { CELL, distance, grid, MARGIN, pointIn, pointNear, type Spot, spotOf, VIEW_BOX } from '../geometry';
import { placementOf, type Point } from '../notation';
import { Piece, pieceRadius } from '../pieces';
import { Coordinates, Halo, Lines } from '../surface';
import { words } from '../words';
import { ERASER, withMove, withTool } from './draft';

/** Where a dragged piece lands: on the nearest point, unless it is dropped off the wood. */
function landing(spot: Spot, flipped: boolean): Point | null {
  const point = pointIn(Math.round(spot.x / CELL), Math.round(spot.y / CELL), flipped);
  return distance(spot, spotOf(point, flipped)) <= MARGIN ? point : null;
}

function useEditing({ position, tool, onChange }: EditorBoardProps, flipped: boolean) {
  const placement = placementOf(position);
  // A piece is held only until the board or the tool changes.
  const scope = `${position} ${tool ?? ''}`;
  const [held, setHeld] = useState<{ point: Point; scope: string } | null>(null);
  const [drag, setDrag] = useState<{ from: Point; at: Spot } | null>(null);
  const press = useRef<{ point: Point; start: Spot } | null>(null);
  const liftedAt = useRef(-Infinity);
  const selected = held?.scope === scope ? held.point : null;

  function choose(point: Point) {
    setHeld(tool === null && selected === null && placement.has(point) ? { point, scope } : null);
    if (tool !== null) onChange(withTool(position, point, tool));
    else if (selected !== null) onChange(withMove(position, selected, point));
  }

  function release() {
    press.current = null;
    setDrag(null);
  }

  const events = {
    onPointerDown(event: BoardPointer) {
      const start = spotUnder(event, grid);
      const point = pointNear(start, flipped);
      if (!event.isPrimary || point === null) return;
      if (event.button === 2) onChange(withTool(position, point, ERASER));
      if (event.button !== 0) return;
      press.current = { point, start };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: BoardPointer) {
      if (!event.isPrimary || !press.current || !placement.has(press.current.point)) return;
      const at = spotUnder(event, grid);
      if (drag || distance(at, press.current.start) > DRAG_AFTER) setDrag({ from: press.current.point, at });
    },
    onPointerUp(event: BoardPointer) {
      liftedAt.current = event.timeStamp;
      if (!event.isPrimary || !press.current) return;
      const { point } = press.current;
      const to = placement.has(point) ? landing(spotUnder(event, grid), flipped) : point;
      release();
      if (to !== point) onChange(withMove(position, point, to));
      else if (!drag) choose(point);
    },
    onPointerCancel: release,
    onContextMenu: (event: Event) => event.preventDefault(),
    /** A FEN letter puts its piece on the point that has the focus. */
    onKeyDown(event: KeyboardEvent) {
      const point = event.target instanceof HTMLElement ? event.target.dataset.point : undefined;
      const erases = event.key === 'Delete' || event.key === 'Backspace';
      if (!point || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!erases && !/^[karcnbp]$/i.test(event.key)) return;
      event.preventDefault();
      onChange(withTool(position, point, erases ? ERASER : event.key));
    },
  };

  /** A screen reader may send a click with no press before it. */
  const click = (point: Point, event: MouseEvent) => event.timeStamp - liftedAt.current > CLICK_MS && choose(point);
  return { placement, selected, drag, events, choose, click, drop: () => setHeld(null) };
}

export function EditorBoard(props: EditorBoardProps) {
  const flipped = props.bottom === 'han';
  const { placement, selected, drag, events, choose, click, drop } = useEditing(props, flipped);
  const at = (point: Point) => spotOf(point, flipped);
  const dragged = drag && placement.get(drag.from);
  return (
    <div class={classes('board wood active', drag && 'dragging')} {...events}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <Lines />
        <Coordinates flipped={flipped} />
        {selected && <Halo at={at(selected)} letter={placement.get(selected) ?? 'p'} variant="selected" />}
        {[...placement].map(([point, letter]) => (
          <g key={point + letter} class={classes(point === drag?.from && 'lifted')} data-piece={letter + point}>
            <Piece letter={letter} at={at(point)} />
          </g>
        ))}
        {drag && dragged && <Piece letter={dragged} at={drag.at} scale={pieceRadius(dragged) / 40} />}
      </svg>
      <Cells
        {...{ grid, placement, flipped, selected }}
        words={words()}
        targets={[]}
        isOwn={(point) => props.tool !== null || selected !== null || placement.has(point)}
        onChoose={choose}
        onClick={click}
        onEscape={drop}
      />
    </div>
  );
}
