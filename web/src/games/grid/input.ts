// Turns taps, drags and key presses into a selection and proposed moves. It draws nothing.
import type { TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';

import type { Ply } from '../../rules/line';
import type { BoardProps } from '../game';
import { CELL, distance, type Grid, type Placement, type Point, type Spot } from './grid';

/** A finger that wanders less than this is still tapping. */
export const DRAG_AFTER = 0.25 * CELL;

/** A click this soon after a pointer lifts belongs to that press. */
export const CLICK_MS = 500;

export type BoardPointer = TargetedPointerEvent<HTMLElement>;

export function spotUnder(event: BoardPointer, { width, height, margin }: Grid): Spot {
  const box = event.currentTarget.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * width - margin,
    y: ((event.clientY - box.top) / box.height) * height - margin,
  };
}

interface Layout {
  grid: Grid;
  placement: Placement;
  flipped: boolean;
  sideOf: (letter: string) => string;
}

/** A proposed move is its two places. */
export function useBoardInput(props: BoardProps, { grid, placement, flipped, sideOf }: Layout) {
  const { ply, active, premove, onMove } = props;
  const [selection, setSelection] = useState<{ point: Point; ply: Ply } | null>(null);
  const [dragAt, setDragAt] = useState<Spot | null>(null);
  const press = useRef<{ start: Spot; again: boolean; dragging: boolean } | null>(null);
  /** The move last made by dropping a piece, which has no need to slide. */
  const dropped = useRef<string | null>(null);
  const liftedAt = useRef(-Infinity);

  const ownSide = active ? ply.state.to_move : premove?.side;
  const isOwn = (point: Point) => {
    const letter = placement.get(point);
    return letter !== undefined && sideOf(letter) === ownSide;
  };
  // Any change to the board ends a selection, but for the move that the player was waiting for.
  const current = selection && (selection.ply === ply || (active && selection.ply.state === ply.last?.before));
  const selected = current && isOwn(selection.point) ? selection.point : null;
  const select = (point: Point | null) => setSelection(point === null ? null : { point, ply });
  /** A premove may go onto one's own piece, to take back there. */
  const isTarget = (point: Point) => !isOwn(point) || (!active && selected !== null && point !== selected);

  function propose(to: Point, byDrop = false) {
    if (selected === null) return;
    dropped.current = byDrop ? selected + to : null;
    select(null);
    (premove?.set ?? onMove)(selected + to);
  }

  function cancel() {
    select(null);
    premove?.set(null);
  }

  function choose(point: Point) {
    premove?.set(null);
    if (isTarget(point)) propose(point);
    else select(point === selected ? null : point);
  }

  /** A screen reader may send a click with no press before it. */
  function click(point: Point, event: MouseEvent) {
    if (event.timeStamp - liftedAt.current > CLICK_MS) choose(point);
  }

  function release() {
    press.current = null;
    setDragAt(null);
  }

  const pointer = {
    onPointerDown(event: BoardPointer) {
      premove?.set(null);
      if (!event.isPrimary || event.button !== 0) return;
      const start = spotUnder(event, grid);
      const point = grid.pointNear(start, flipped);
      if (point === null) return;
      if (isTarget(point)) {
        propose(point);
        return;
      }
      press.current = { start, again: point === selected, dragging: false };
      event.currentTarget.setPointerCapture(event.pointerId);
      select(point);
    },
    onPointerMove(event: BoardPointer) {
      if (!press.current || !event.isPrimary) return;
      const spot = spotUnder(event, grid);
      press.current.dragging ||= distance(spot, press.current.start) > DRAG_AFTER;
      if (press.current.dragging) setDragAt(spot);
    },
    onPointerUp(event: BoardPointer) {
      liftedAt.current = event.timeStamp;
      if (!press.current || !event.isPrimary) return;
      const { again, dragging } = press.current;
      release();
      const point = grid.pointNear(spotUnder(event, grid), flipped);
      if (dragging && point !== null && isTarget(point)) propose(point, true);
      else if (again && !dragging) select(null);
    },
    onPointerCancel: release,
    // No click may follow a tap, or it would land on a dialog that the tap has opened.
    onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),
  };

  return { selected, dragAt: selected === null ? null : dragAt, dropped, pointer, choose, click, isOwn, cancel };
}
