// The pieces on a grid, sliding from one position to the next, and the arrow of a hint or a premove.
import type { ComponentType } from 'preact';
import { useMemo, useRef } from 'preact/hooks';

import type { Ply } from '../../rules/line';
import { classes } from '../../ui/controls';
import {
  distance,
  endsOf,
  type PieceAnimation,
  animationBetween,
  type Placement,
  type Point,
  type Spot,
  translate,
} from './grid';

export function usePieceAnimation(ply: Ply, placement: Placement, dropped: { current: string | null }): PieceAnimation {
  const shown = useRef(placement);
  return useMemo(() => {
    const animation = animationBetween(shown.current, placement);
    const byHand = ply.last?.move === dropped.current;
    shown.current = placement;
    dropped.current = null;
    return byHand ? { ...animation, origins: new Map() } : animation;
  }, [placement]);
}

interface PiecesProps {
  Piece: ComponentType<{ letter: string; at: Spot }>;
  placement: Placement;
  at: (point: Point) => Spot;
  animation: PieceAnimation;
  lifted: Point | null;
}

export function Pieces({ Piece, placement, at, animation, lifted }: PiecesProps) {
  // SVG has no z-index, so a piece that slides is drawn last.
  const slides = (point: Point) => Number(animation.origins.has(point));
  const inOrder = [...placement].sort(([a], [b]) => slides(a) - slides(b));
  return (
    <>
      {[...animation.gone].map(([point, letter]) => (
        <g key={`gone ${point}${letter}`} class="gone">
          <Piece letter={letter} at={at(point)} />
        </g>
      ))}
      {inOrder.map(([point, letter]) => {
        const origin = animation.origins.get(point);
        const offset = origin && `translate(${at(origin).x - at(point).x}px, ${at(origin).y - at(point).y}px)`;
        return (
          <g
            key={point + letter}
            class={classes(origin && 'sliding', point === lifted && 'lifted')}
            style={offset && { '--from': offset }}
            data-piece={letter + point}
          >
            <Piece letter={letter} at={at(point)} />
          </g>
        );
      })}
    </>
  );
}

export function Arrow({ from, to }: { from: Spot; to: Spot }) {
  const length = distance(from, to) + 14;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - 50;
  return (
    <path
      class="arrow"
      d={`M34-11H${neck}v-20L${length} 0L${neck} 31v-20H34z`}
      transform={`${translate(from)} rotate(${angle})`}
    />
  );
}

export function PremoveArrow({ move, at }: { move: string | null | undefined; at: (point: Point) => Spot }) {
  if (!move) return null;
  const [from, to] = endsOf(move);
  return (
    <g class="premove" data-premove={move}>
      <Arrow from={at(from)} to={at(to)} />
    </g>
  );
}
