// The black and white stones that omok and alkkagi are played with.
import './stones.css';

const SHADES = {
  black: ['#74787f', '#26282d', '#0a0a0b'],
  white: ['#fff', '#f5f2eb', '#c4bfb2'],
};

export function StoneSprites() {
  return (
    <svg class="sprites" aria-hidden="true">
      {Object.entries(SHADES).map(([side, [light, body, rim]]) => (
        <radialGradient key={side} id={`stone-${side}`} cx=".36" cy=".3" r=".8">
          <stop offset="0" stop-color={light} />
          <stop offset=".45" stop-color={body} />
          <stop offset="1" stop-color={rim} />
        </radialGradient>
      ))}
    </svg>
  );
}

export const StoneShape = ({ side, radius }: { side: string; radius: number }) => (
  <circle class={`stone ${side}`} r={radius} fill={`url(#stone-${side})`} />
);

export const StoneMark = ({ side }: { side: string }) => (
  <svg class="piece-icon" viewBox="-54 -54 108 108" aria-hidden="true">
    <StoneShape side={side} radius={44} />
  </svg>
);
