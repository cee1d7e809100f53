// The board, a stone and an aim, in SVG. Its units are the board's, but its y runs down.
import type { ComponentChildren } from 'preact';

import { classes } from '../../ui/controls';
import { StoneShape } from '../stones';
import type { Drawn } from './frames';
import { type Aim, LONGEST_PULL, percentOf, SIZE, type Spot } from './shots';

/** The margin around the board, where stones fall. alkkagi.css insets the wood by as much. */
const MARGIN = 50;
const VIEW = SIZE + 2 * MARGIN;

/** From the board to the picture, and also back. */
export const orient = ({ x, y }: Spot, bottom: string): Spot =>
  bottom === 'white' ? { x: SIZE - x, y } : { x, y: SIZE - y };

export function spotUnder({ currentTarget, clientX, clientY }: PointerEvent, bottom: string): Spot {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  const inUnits = (pixels: number) => (pixels / width) * VIEW - MARGIN;
  return orient({ x: inUnits(clientX - left), y: inUnits(clientY - top) }, bottom);
}

export const translate = ({ x, y }: Spot) => `translate(${x} ${y})`;

// The game is played on a go board.
const GRID = Array.from({ length: 19 }, (_, line) => `M50 ${50 * line + 50}H950M${50 * line + 50} 50V950`).join('');
const STARS = [200, 500, 800].flatMap((x) => [200, 500, 800].map((y) => `M${x} ${y}h0`)).join('');

export function Surface({ children }: { children: ComponentChildren }) {
  return (
    <>
      <div class="wood" />
      <svg viewBox={`${-MARGIN} ${-MARGIN} ${VIEW} ${VIEW}`} aria-hidden="true">
        <path class="grid" d={GRID} />
        <path class="stars" d={STARS} />
        {children}
      </svg>
    </>
  );
}

interface StoneProps {
  stone: Drawn;
  radius: number;
  bottom: string;
  numbered?: boolean;
}

export function StoneOnBoard({ stone, radius, bottom, numbered }: StoneProps) {
  const { side, number, fall } = stone;
  const place = translate(orient(stone, bottom));
  return fall === undefined ? (
    <g transform={place} data-stone={`${side}${number}`}>
      <circle class="stone-shadow" cx="3" cy="6" r={radius} />
      <StoneShape side={side} radius={radius} />
      {numbered && <text class={`number ${side}`}>{number + 1}</text>}
    </g>
  ) : (
    <g class="falling" transform={`${place} scale(${0.45 + 0.55 * (1 - fall) ** 3})`} opacity={1 - fall ** 2}>
      <StoneShape side={side} radius={radius} />
    </g>
  );
}

interface AimProps {
  aim: Aim;
  from: Spot;
  radius: number;
  bottom: string;
  /** Advice, and not the player's own aim. */
  hint?: boolean;
}

/** Green when gentle and red at full power. Its length shows the power, not where the stone will stop. */
export function AimLine({ aim, from, radius, bottom, hint }: AimProps) {
  const at = orient(from, bottom);
  const turn = aim.bearing + (bottom === 'white' ? 180 : 0);
  const pull = aim.power * LONGEST_PULL;
  const tip = radius + 50 + 1.15 * pull;
  const colour = `hsl(${120 * (1 - aim.power)} 85% ${29 + 14 * aim.power}%)`;
  // The figure goes beside the line, on the side with more board, and ahead of the row that the stone stands in.
  const [sideX, sideY] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const ahead = radius + 40;
  const away = 80 * (sideX * (SIZE / 2 - at.x) + sideY * (SIZE / 2 - at.y) < 0 ? -1 : 1);
  return (
    <g class={classes('aim', hint && 'hint')} transform={translate(at)} style={hint ? undefined : { color: colour }}>
      <g transform={`rotate(${turn})`}>
        {pull > radius && <path class="band" d={`M0 ${radius}V${pull}`} />}
        <circle class="hand" cy={pull} r="13" />
        <path class="shaft" d={`M0 ${-radius - 10}V${26 - tip}`} />
        <path class="head" d={`M0 ${-tip}l17 34h-34z`} />
        <circle class="ring" r={radius + 7} />
      </g>
      <g class="power" transform={translate({ x: sideX * away + sideY * ahead, y: sideY * away - sideX * ahead })}>
        <rect x="-56" y="-26" width="112" height="52" rx="26" />
        <text>{percentOf(aim)}%</text>
      </g>
    </g>
  );
}
