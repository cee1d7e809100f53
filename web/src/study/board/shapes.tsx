// Arrows and circles over the board. The right button draws them, and so does a finger while `drawing`.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import { endsOf, type Grid, type Point, translate } from '../../games/grid/grid';
import { type BoardPointer, spotUnder } from '../../games/grid/input';
import { Arrow } from '../../games/grid/pieces';
import { classes } from '../../ui/controls';

const RIGHT_BUTTON = 2;

interface ShapesProps {
  grid: Grid;
  flipped: boolean;
  shapes: readonly string[];
  drawing: boolean;
  onDraw: (shape: string) => void;
  /** The board. */
  children: ComponentChildren;
}

interface Stroke {
  colour: string;
  from: Point;
  to: Point;
}

const shapeOf = ({ colour, from, to }: Stroke) => colour + from + (to === from ? '' : to);
const colourOf = ({ shiftKey, altKey }: PointerEvent) => ['G', 'R', 'B', 'Y'][Number(shiftKey) + 2 * Number(altKey)] ?? 'G';

export function Shapes({ grid, flipped, shapes, drawing, onDraw, children }: ShapesProps) {
  const [stroke, setStroke] = useState<Stroke | null>(null);
  const pointUnder = (event: BoardPointer) => grid.pointNear(spotUnder(event, grid), flipped);
  const pointer = {
    onPointerDownCapture(event: BoardPointer) {
      const from = drawing || event.button === RIGHT_BUTTON ? pointUnder(event) : null;
      if (from === null || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setStroke({ colour: colourOf(event), from, to: from });
    },
    onPointerMove: (event: BoardPointer) => stroke && setStroke({ ...stroke, to: pointUnder(event) ?? stroke.to }),
    onPointerUp(event: BoardPointer) {
      if (stroke) onDraw(shapeOf({ ...stroke, to: pointUnder(event) ?? stroke.to }));
      setStroke(null);
    },
    onPointerCancel: () => setStroke(null),
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  return (
    <div class={classes('drawable', drawing && 'drawing')} {...pointer}>
      {children}
      <svg class="shapes" viewBox={grid.viewBox} aria-hidden="true">
        {[...new Set([...shapes, ...(stroke ? [shapeOf(stroke)] : [])])].map((shape) => {
          const [from, to] = endsOf(shape);
          const start = grid.spotOf(from, flipped);
          return (
            <g key={shape} class={`colour-${shape.charAt(0)}`} data-shape={shape}>
              {to ? <Arrow from={start} to={grid.spotOf(to, flipped)} /> : <circle r="46" transform={translate(start)} />}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
