// What is drawn on the wood: lines, coordinates, stones, and the marks of the rules.
import type { TableState } from '../../rules/rules';
import { classes } from '../../ui/controls';
import { StoneShape } from '../stones';
import { asOmok, CELL, INDICES, type OmokState, type Point, pointIn, SPAN, spotOf, stonesOf } from './notation';

const LINES = INDICES.map((index) => `M${index * CELL} 0V${SPAN}M0 ${index * CELL}H${SPAN}`).join('');
const STARS = ['d4', 'l4', 'h8', 'd12', 'l12'].map(spotOf);
const FOUL_MARKS = { 'double-three': '3·3', 'double-four': '4·4', overline: '6+' };

export function placeAt(point: Point): string {
  const { x, y } = spotOf(point);
  return `translate(${x} ${y})`;
}

export function Stone({ side }: { side: string }) {
  return (
    <>
      <circle class="stone-shadow" cx="3" cy="5" r="47" />
      <StoneShape side={side} radius={46} />
    </>
  );
}

export const Lines = () => (
  <g class="lines">
    <path d={LINES} />
    <rect class="frame" width={SPAN} height={SPAN} />
    {STARS.map(({ x, y }) => (
      <circle key={`${x} ${y}`} cx={x} cy={y} r="10" />
    ))}
  </g>
);

export const Coordinates = () => (
  <g class="coordinates">
    {INDICES.map((index) => (
      <g key={index}>
        <text x={index * CELL} y={SPAN + 73}>
          {pointIn(index, 0).charAt(0)}
        </text>
        <text x="-64" y={index * CELL + 11}>
          {pointIn(0, index).slice(1)}
        </text>
      </g>
    ))}
  </g>
);

/** One move can make several rows, so each is drawn from its own first stone to its last. */
function strokesThrough(five: readonly Point[]): string {
  const spots = five.map(spotOf);
  const holds = (x: number, y: number) => spots.some((spot) => spot.x === x && spot.y === y);
  const strokes = [
    [CELL, 0],
    [0, CELL],
    [CELL, CELL],
    [CELL, -CELL],
  ].flatMap(([dx = 0, dy = 0]) =>
    spots.map(({ x, y }) => {
      let length = 0;
      while (holds(x + (length + 1) * dx, y + (length + 1) * dy)) length++;
      return length >= 4 && !holds(x - dx, y - dy) ? `M${x} ${y}l${length * dx} ${length * dy}` : '';
    }),
  );
  return strokes.join('');
}

const Forbidden = ({ forbidden }: Pick<OmokState, 'forbidden'>) => (
  <>
    {Object.entries(forbidden).map(([point, foul]) => (
      <g key={point} class="forbidden" transform={placeAt(point)} data-forbidden={point}>
        <circle r="39" />
        <text y="14">{foul && FOUL_MARKS[foul]}</text>
      </g>
    ))}
  </>
);

/** The stones, with the forbidden points or the winning row. */
export function Position({ state, last }: { state: TableState; last?: Point }) {
  const { position, five, forbidden, outcome } = asOmok(state);
  return (
    <>
      {!outcome && <Forbidden forbidden={forbidden} />}
      {[...stonesOf(position)].map(([point, side]) => (
        <g key={point} transform={placeAt(point)} data-piece={`${side}-${point}`}>
          <g class={classes(point === last && 'placed')}>
            <Stone side={side} />
          </g>
        </g>
      ))}
      {five.length > 0 && <path class="five" d={strokesThrough(five)} data-five={five.join(' ')} />}
      {last && <circle class="last-move" r="15" transform={placeAt(last)} data-move={last} />}
    </>
  );
}
