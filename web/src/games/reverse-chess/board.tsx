// The reverse chess board: a position in, proposed moves out.
import { useMemo, useState } from 'preact/hooks';

import type { Ply } from '../../rules/line';
import { classes } from '../../ui/controls';
import type { BoardProps } from '../game';
import { Cells } from '../grid/cells';
import { endsOf, placementOf, type Point } from '../grid/grid';
import { useBoardInput } from '../grid/input';
import { Arrow, Pieces, PremoveArrow, usePieceAnimation } from '../grid/pieces';
import { asChess, completed, forcedCapturesOf, grid, promotionsOf, sideOf, targetsOf } from './notation';
import { Piece } from './pieces';
import { Promotion } from './promotion';
import { Coordinates, ForcedMoveMarks, Squares, Target, Tint } from './surface';
import { words } from './words';

/** Holds back a pawn's move to the far rank until the player has said what it becomes. */
function usePromotion({ ply, active, onMove }: BoardProps) {
  const [asked, ask] = useState<{ moves: string[]; ply: Ply } | null>(null);
  return {
    choices: active && asked?.ply === ply ? asked.moves : [],
    propose: (squares: string) => {
      const moves = promotionsOf(asChess(ply.state), squares);
      if (moves.length > 0) ask({ moves, ply });
      else onMove(completed(asChess(ply.state), squares));
    },
    choose: (move: string | null) => {
      ask(null);
      if (move !== null) onMove(move);
    },
  };
}

export function Board(props: BoardProps) {
  const { ply, bottom, active, premove, hint, risky } = props;
  const state = asChess(ply.state);
  const flipped = bottom === 'black';
  const at = (point: Point) => grid.spotOf(point, flipped);
  const placement = useMemo(() => placementOf(state.position), [ply]);
  const promotion = usePromotion(props);
  const input = useBoardInput({ ...props, onMove: promotion.propose }, { grid, placement, flipped, sideOf });
  const { selected, dragAt, isOwn } = input;
  const animation = usePieceAnimation(ply, placement, input.dropped);

  const held = selected === null ? undefined : placement.get(selected);
  const targets = selected === null || !active ? [] : targetsOf(state, selected);
  const over = dragAt && grid.pointNear(dragAt, flipped);
  const last = ply.last && endsOf(ply.last.move);
  const hinted = hint === null ? null : endsOf(hint);
  const [pawn, promotionSquare] = promotion.choices[0] ? endsOf(promotion.choices[0]) : [];
  const mustCapture = (point: Point) => forcedCapturesOf(state).some((capture) => capture.startsWith(point));

  return (
    <div class="chess">
      <div class={classes('board', active && 'active', premove && 'premoving', dragAt && 'dragging')} {...input.pointer}>
        <svg viewBox={grid.viewBox} aria-hidden="true">
          <Squares />
          {last && (
            <g class="last-move" data-move={ply.last?.move}>
              <Tint at={at(last[0])} variant="moved" />
              <Tint at={at(last[1])} variant="moved" />
            </g>
          )}
          <ForcedMoveMarks state={state} placement={placement} at={at} />
          {selected && <Tint at={at(selected)} variant="selected" />}
          {over && targets.includes(over) && <Tint at={at(over)} variant="selected" />}
          <Coordinates flipped={flipped} />
          <Pieces {...{ Piece, placement, at, animation }} lifted={pawn ?? (dragAt && selected)} />
          {targets.map((to) => (
            <Target
              key={to}
              point={to}
              at={at(to)}
              capture={placement.has(to)}
              risky={risky.includes(`${selected ?? ''}${to}`)}
            />
          ))}
          {hinted && <Arrow from={at(hinted[0])} to={at(hinted[1])} />}
          <PremoveArrow move={premove?.move} at={at} />
          {dragAt && held && <Piece letter={held} at={dragAt} scale={1.25} />}
        </svg>
        <Cells
          {...{ grid, placement, flipped, selected, targets, isOwn }}
          words={words()}
          noteOn={(point) => mustCapture(point) && words().canCapture}
          onChoose={input.choose}
          onClick={input.click}
          onEscape={input.cancel}
        />
      </div>
      {promotionSquare && (
        <Promotion
          side={state.to_move}
          at={at(promotionSquare)}
          moves={promotion.choices}
          onChoose={promotion.choose}
        />
      )}
    </div>
  );
}
