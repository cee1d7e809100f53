// Aiming: a pull with the mouse or a finger, or the keys.
import { useRef, useState } from 'preact/hooks';

import { useChange } from '../../ui/hooks';
import type { BoardProps } from '../game';
import { spotUnder } from './drawing';
import {
  type Aim,
  aimOfMove,
  aimOfPull,
  type AlkkagiState,
  asAlkkagi,
  bearingOf,
  distance,
  LONGEST_PULL,
  moveOf,
  nearestTo,
  shooterOf,
  type Spot,
  type Stone,
  stonesOf,
} from './shots';

/** How far from its centre a stone can be picked up, in radii. A fingertip is wider than a stone. */
const REACH = 1.7;
/** A press that moves less than this is a tap, and a pull shorter than this is called off. */
const DRAG_THRESHOLD = 18;
const POWER_STEP = 0.05;

interface Drag {
  pointer: number;
  stone: number;
  /** What the pull is measured from. */
  anchor: Spot;
  pressedAt: Spot;
  moved: boolean;
}

const enemiesOf = (state: AlkkagiState) => state.stones.filter(({ side }) => side !== state.to_move);

function atNearestEnemy(state: AlkkagiState, stone: Stone, power = 0.7): Aim {
  return { stone: stone.number, bearing: bearingOf(stone, nearestTo(stone, enemiesOf(state)) ?? stone), power };
}

/** Turns clockwise as far as the next enemy stone. */
function atNextEnemy(state: AlkkagiState, aim: Aim): Aim {
  const from = shooterOf(state, aim);
  if (!from) return aim;
  const turns = enemiesOf(state).map((enemy) => (((bearingOf(from, enemy) - aim.bearing) % 360) + 360) % 360);
  return { ...aim, bearing: aim.bearing + Math.min(360, ...turns.filter((turn) => turn > 0.01)) };
}

/** The aim after a key that changes it. Keys go by `code`, so that any layout works. */
function aimAfterKey(state: AlkkagiState, aim: Aim | null, { code, shiftKey }: KeyboardEvent): Aim | undefined {
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  const stone = stonesOf(state, state.to_move).find(({ number }) => number + 1 === Number(digit));
  if (stone) return atNearestEnemy(state, stone, aim?.power);
  if (!aim) return undefined;
  const turn = shiftKey ? 10 : 0.5;
  const byKey: Partial<Record<string, Aim>> = {
    ArrowLeft: { ...aim, bearing: aim.bearing - turn },
    ArrowRight: { ...aim, bearing: aim.bearing + turn },
    ArrowUp: { ...aim, power: Math.min(aim.power + POWER_STEP, 1) },
    ArrowDown: { ...aim, power: Math.max(aim.power - POWER_STEP, POWER_STEP) },
    KeyT: atNextEnemy(state, aim),
  };
  return byKey[code];
}

export function useAiming({ ply, bottom, active, hint, onMove }: BoardProps) {
  const state = asAlkkagi(ply.state);
  const [aim, setAim] = useState<Aim | null>(null);
  // A stone by the screen's edge has no room to be pulled, so once tapped it can be pulled from anywhere.
  const [chosen, setChosen] = useState<number | null>(null);
  const drag = useRef<Drag | null>(null);

  const cancelDrag = () => {
    drag.current = null;
    setAim(null);
  };
  const reset = () => {
    cancelDrag();
    setChosen(null);
  };
  const shoot = (shot: Aim) => {
    reset();
    onMove(moveOf(shot));
  };
  useChange(active && ply, reset);
  useChange(bottom, cancelDrag);

  const spotOf = (event: PointerEvent) => spotUnder(event, bottom);

  function pullTo(event: PointerEvent, held: Drag): Aim | null {
    const hand = spotOf(event);
    held.moved ||= distance(hand, held.pressedAt) > DRAG_THRESHOLD;
    const pull = aimOfPull(held.stone, held.anchor, hand);
    return held.moved && pull.power * LONGEST_PULL > DRAG_THRESHOLD ? pull : null;
  }

  function onPointerDown(event: PointerEvent) {
    // A second finger or another button calls the shot off.
    const stray = drag.current !== null || !event.isPrimary || event.button !== 0;
    if (stray) cancelDrag();
    if (stray || !active) return;
    const pressedAt = spotOf(event);
    const nearest = nearestTo(pressedAt, stonesOf(state, state.to_move));
    const picked = nearest && distance(nearest, pressedAt) <= REACH * state.radius ? nearest : undefined;
    const stone = picked?.number ?? chosen;
    if (stone === null) return;
    drag.current = { pointer: event.pointerId, stone, anchor: picked ?? pressedAt, pressedAt, moved: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setChosen(stone);
    setAim(null);
  }

  function onPointerMove(event: PointerEvent) {
    if (drag.current?.pointer !== event.pointerId) return;
    if (event.buttons > 1) cancelDrag();
    else setAim(pullTo(event, drag.current));
  }

  function onPointerUp(event: PointerEvent) {
    const held = drag.current;
    if (held?.pointer !== event.pointerId) return;
    const pull = pullTo(event, held);
    if (pull) shoot(pull);
    else if (held.moved || held.anchor === held.pressedAt) reset();
    else cancelDrag();
  }

  function firstAim(): Aim | null {
    if (hint !== null) return aimOfMove(hint);
    const own = stonesOf(state, state.to_move);
    const stone = own.find(({ number }) => number === chosen) ?? own[own.length >> 1];
    return stone ? atNearestEnemy(state, stone) : null;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!active || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') reset();
    if (drag.current) return;
    const turned = aimAfterKey(state, aim, event);
    const confirms = event.key === 'Enter' || event.key === ' ';
    if (turned || confirms) event.preventDefault();
    if (turned) setAim(turned);
    else if (confirms && !event.repeat) {
      if (aim) shoot(aim);
      else setAim(firstAim());
    }
  }

  return {
    aim: active ? aim : null,
    chosen: active ? (aim?.stone ?? chosen) : null,
    byKeys: aim !== null && drag.current === null,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onKeyDown,
      onPointerCancel: cancelDrag,
      onBlur: cancelDrag,
      onContextMenu: (event: Event) => active && event.preventDefault(),
    },
  };
}
