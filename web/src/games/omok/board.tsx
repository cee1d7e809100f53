// The omok board: a position in, proposed moves out. It has no near side, so it is never turned round.
import type { TargetedPointerEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';

import { classes } from '../../ui/controls';
import { useChange } from '../../ui/hooks';
import type { BoardProps } from '../game';
import { KeyGrid } from '../grid/key-grid';
import { asOmok, CELL, MARGIN, type Point, ROWS, SPAN, spotOf, stonesOf } from './notation';
import { Coordinates, Lines, placeAt, Position, Stone } from './surface';
import { words } from './words';

const WIDTH = SPAN + 2 * MARGIN;
const VIEW_BOX = `${-MARGIN} ${-MARGIN} ${WIDTH} ${WIDTH}`;
// Each cell is centred on its point, so the grid stops half a cell outside the lines.
const INSET = `${(100 * (MARGIN - CELL / 2)) / WIDTH}%`;

/** In CSS pixels. A finger may miss a smaller cell, so there the first tap only aims. */
const MIN_TOUCH_TARGET = 44;

const cellUnder = ({ target }: Event) => (target instanceof HTMLElement && target.dataset.point ? target : null);

function Aim({ point }: { point: Point }) {
  const { x, y } = spotOf(point);
  return <path class="aim" d={`M${x} 0V${SPAN}M0 ${y}H${SPAN}`} data-aim={point} />;
}

export function Board({ ply, active, premove, hint, onMove }: BoardProps) {
  const w = words();
  const { position, to_move, forbidden } = asOmok(ply.state);
  const stones = useMemo(() => stonesOf(position), [position]);
  const [aimed, setAimed] = useState<Point | null>(null);
  const [hovered, setHovered] = useState<Point | null>(null);
  const needsConfirming = useRef(false);
  useChange(active && ply, () => setAimed(null));

  const side = premove?.side ?? to_move;
  const isFree = (point: Point) => !stones.has(point) && (active ? !forbidden[point] : Boolean(premove));
  const ghost = [aimed, hovered].find((point) => point !== null && isFree(point));

  /** A forbidden point is proposed too, so that the page says why it is refused. */
  function choose(point: Point) {
    setAimed(null);
    if (premove) premove.set(premove.move === null && isFree(point) ? point : null);
    else if (active && !stones.has(point)) onMove(point);
  }

  function cancel() {
    setAimed(null);
    premove?.set(null);
  }

  function click(point: Point) {
    if (needsConfirming.current && isFree(point) && point !== aimed && !premove?.move) setAimed(point);
    else choose(point);
    needsConfirming.current = false;
  }

  const pointer = {
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      needsConfirming.current =
        event.pointerType !== 'mouse' && (cellUnder(event)?.offsetWidth ?? MIN_TOUCH_TARGET) < MIN_TOUCH_TARGET;
    },
    onPointerOver(event: TargetedPointerEvent<HTMLElement>) {
      setHovered(event.pointerType === 'mouse' ? (cellUnder(event)?.dataset.point ?? null) : null);
    },
    onPointerLeave: () => setHovered(null),
  };

  function describe(point: Point) {
    const [stone, foul] = [stones.get(point), forbidden[point]];
    return [point, stone && w.sides[stone], foul && w.fouls[foul]].filter(Boolean).join(', ');
  }

  return (
    <div class={classes('board wood omok', active && 'active', premove && 'premoving')} {...pointer}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <Lines />
        <Coordinates />
        {aimed && <Aim point={aimed} />}
        <Position state={ply.state} last={ply.last?.move} />
        {hint && <circle class="hint" r="36" transform={placeAt(hint)} data-hint={hint} />}
        {ghost && (
          <g class={classes('ghost', ghost === aimed && 'aimed')} transform={placeAt(ghost)}>
            <Stone side={side} />
          </g>
        )}
        {premove?.move && (
          <g class="ghost premove" transform={placeAt(premove.move)} data-premove={premove.move}>
            <Stone side={side} />
          </g>
        )}
      </svg>
      <KeyGrid
        label={w.board}
        rows={ROWS}
        inset={INSET}
        home="h8"
        selected={aimed}
        describe={describe}
        isLive={isFree}
        onChoose={choose}
        onClick={click}
        onEscape={cancel}
      />
      <p class={classes('prompt', aimed && spotOf(aimed).y > SPAN / 2 && 'above')} role="status">
        {aimed && w.tapAgain(aimed)}
      </p>
    </div>
  );
}
