// The alkkagi board: stones at rest or in motion, and the player's aim.
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Ply } from '../../rules/line';
import { classes } from '../../ui/controls';
import { play } from '../../ui/sound';
import type { BoardProps } from '../game';
import { spokenAim, spokenBoard } from './commentary';
import { AimLine, orient, StoneOnBoard, Surface } from './drawing';
import { type Drawn, type Frames, soundsOf, stonesAt } from './frames';
import { useAiming } from './input';
import { type Aim, aimOfMove, asAlkkagi, shooterOf, stonesOf } from './shots';
import { words } from './words';

const framesOf = ({ last }: Ply) => last?.motion?.frames as Frames | undefined;

/** The stones to draw, afresh for each frame while a shot plays out. */
function useStones({ ply, movingSince = null }: BoardProps): readonly Drawn[] {
  const [now, setNow] = useState(0);
  const frames = framesOf(ply);
  useLayoutEffect(() => {
    if (movingSince === null || !frames) return undefined;
    let request = requestAnimationFrame(function draw(time) {
      setNow(time);
      request = requestAnimationFrame(draw);
    });
    const timers = soundsOf(frames).map(([sound, ms]) => setTimeout(() => play(sound), ms));
    return () => {
      cancelAnimationFrame(request);
      timers.forEach(clearTimeout);
    };
  }, [movingSince]);
  return movingSince !== null && frames && ply.last
    ? stonesAt(asAlkkagi(ply.last.before).stones, frames, now - movingSince)
    : asAlkkagi(ply.state).stones;
}

/** Where the last shot's stones went. */
function Trails({ ply, bottom }: Pick<BoardProps, 'ply' | 'bottom'>) {
  return (
    <g class="trails" data-move={ply.last?.move}>
      {framesOf(ply)?.tracks.map(({ side, number, path }) => {
        const spots = path.map(([x, y]) => orient({ x, y }, bottom));
        return (
          <g key={side + String(number)}>
            <polyline points={spots.map(({ x, y }) => `${x},${y}`).join(' ')} />
            <circle cx={spots[0]?.x} cy={spots[0]?.y} r="9" />
          </g>
        );
      })}
    </g>
  );
}

export function Board(props: BoardProps) {
  const { ply, bottom, active, hint, movingSince = null } = props;
  const state = asAlkkagi(ply.state);
  const { radius, to_move } = state;
  const stones = useStones(props);
  const { aim, chosen, byKeys, handlers } = useAiming(props);
  const moving = movingSince !== null;

  const line = (shown: Aim, isHint: boolean) => {
    const from = shooterOf(state, shown);
    return from && <AimLine aim={shown} from={from} radius={radius} bottom={bottom} hint={isHint} />;
  };
  return (
    <div
      class={classes('board alkkagi', active && 'active', moving && 'moving', aim && !byKeys && 'pulling')}
      role="application"
      aria-label={words().board}
      aria-describedby="alkkagi-stones"
      tabIndex={0}
      {...handlers}
    >
      <Surface>
        {!moving && <Trails ply={ply} bottom={bottom} />}
        {active &&
          stonesOf(state, to_move).map((stone) => {
            const { x, y } = orient(stone, bottom);
            const variant = classes('ready', stone.number === chosen && 'chosen');
            return <circle key={stone.number} class={variant} cx={x} cy={y} r={radius + 7} />;
          })}
        {stones.map((stone) => (
          <StoneOnBoard
            key={stone.side + String(stone.number)}
            {...{ stone, radius, bottom }}
            numbered={active && stone.side === to_move}
          />
        ))}
        {hint !== null && line(aimOfMove(hint), true)}
        {aim && line(aim, false)}
      </Surface>
      <p id="alkkagi-stones" hidden>
        {spokenBoard(state)}
      </p>
      <p class="sr-only" aria-live="polite">
        {aim && byKeys && spokenAim(state, aim)}
      </p>
      <p class="keys" aria-hidden="true">
        {aim ? words().keysAiming : words().keysIdle}
      </p>
    </div>
  );
}
