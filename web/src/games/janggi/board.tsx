// The janggi board: a position in, proposed moves out.
import { useMemo } from 'preact/hooks';

import type { Ply } from '../../rules/line';
import { classes } from '../../ui/controls';
import type { BoardProps } from '../game';
import { Cells } from '../grid/cells';
import { useBoardInput } from '../grid/input';
import { Arrow, Pieces, PremoveArrow, usePieceAnimation } from '../grid/pieces';
import { grid, pointNear, type Spot, spotOf, VIEW_BOX } from './geometry';
import { asJanggi, endsOf, kingOf, type Placement, placementOf, type Point, sideOf, targetsOf } from './notation';
import { Piece, pieceRadius } from './pieces';
import { Coordinates, Halo, Lines, Target } from './surface';
import { words } from './words';

interface LayerProps {
  placement: Placement;
  at: (point: Point) => Spot;
}

/** Under the pieces: the last move, a king in check, and the file between facing kings. */
function Highlights({ ply, placement, at }: LayerProps & { ply: Ply }) {
  const { check, bikjang, to_move } = asJanggi(ply.state);
  const [from, to] = ply.last ? endsOf(ply.last.move) : [];
  const [cho, han] = [at(kingOf(placement, 'cho')), at(kingOf(placement, 'han'))];
  return (
    <>
      {from && to && (
        <g class="last-move" data-move={from + to}>
          <path class="trail" d={`M${at(from).x} ${at(from).y}L${at(to).x} ${at(to).y}`} />
          <circle cx={at(from).x} cy={at(from).y} r="19" />
          <Halo at={at(to)} letter={placement.get(to) ?? 'p'} variant="moved" />
        </g>
      )}
      {bikjang && <path class="bikjang" d={`M${cho.x} ${cho.y}V${han.y}`} />}
      {check && <Halo at={to_move === 'cho' ? cho : han} letter="k" variant="check" />}
    </>
  );
}

export function Board(props: BoardProps) {
  const { ply, bottom, active, premove, hint, risky } = props;
  const flipped = bottom === 'han';
  const at = (point: Point) => spotOf(point, flipped);
  const placement = useMemo(() => placementOf(ply.state.position), [ply]);
  const input = useBoardInput(props, { grid, placement, flipped, sideOf });
  const { selected, dragAt, dropped, pointer, choose, click, isOwn, cancel } = input;
  const animation = usePieceAnimation(ply, placement, dropped);

  const held = selected === null ? undefined : placement.get(selected);
  const targets = selected === null || !active ? [] : targetsOf(asJanggi(ply.state), selected);
  const over = dragAt && pointNear(dragAt, flipped);
  const [hintFrom, hintTo] = hint === null ? [] : endsOf(hint);

  return (
    <div class={classes('board wood', active && 'active', premove && 'premoving', dragAt && 'dragging')} {...pointer}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <Lines />
        <Coordinates flipped={flipped} />
        <Highlights ply={ply} placement={placement} at={at} />
        {selected && held && !dragAt && <Halo at={at(selected)} letter={held} variant="selected" />}
        {hintFrom && <Halo at={at(hintFrom)} letter={placement.get(hintFrom) ?? 'p'} variant="hinted" />}
        {over && targets.includes(over) && <circle class="landing" cx={at(over).x} cy={at(over).y} r="62" />}
        <Pieces {...{ Piece, placement, at, animation }} lifted={dragAt && selected} />
        {targets.map((to) => (
          <Target
            key={to}
            point={to}
            at={at(to)}
            victim={placement.get(to)}
            risky={risky.includes(`${selected ?? ''}${to}`)}
          />
        ))}
        {hintFrom && hintTo && hintFrom !== hintTo && <Arrow from={at(hintFrom)} to={at(hintTo)} />}
        <PremoveArrow move={premove?.move} at={at} />
        {dragAt && held && <Piece letter={held} at={dragAt} scale={pieceRadius(held) / 40} />}
      </svg>
      <Cells
        {...{ grid, placement, flipped, selected, targets, isOwn }}
        words={words()}
        onChoose={choose}
        onClick={click}
        onEscape={cancel}
      />
    </div>
  );
}
