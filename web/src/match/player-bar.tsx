// One side's name, rating, tally and clock.
import { clockAfter, formatClock, type LiveMatch, type TimeControl } from '../client';
import { nicknameAt, playerName, sideName } from '../games/describe';
import { playerPath } from '../state/router';
import { text } from '../text';
import { classes, Link } from '../ui/controls';
import { useChange } from '../ui/hooks';
import { Grade, RatingFigure, RatingDiff } from '../ui/rating';
import { play } from '../ui/sound';
import { GreetingBubble } from './greetings';
import { useChargedTime } from './use-charged-time';
import { type MatchContext, seatOf } from './use-match-controller';
import { words } from './words';

const URGENT_SECONDS = 10;

interface ClockProps {
  match: LiveMatch;
  control: TimeControl;
  side: string;
  label: string;
  mine: boolean;
  /** The board already shows this side's move. */
  moved: boolean;
}

function Clock({ match, control, side, label, mine, moved }: ClockProps) {
  const { state } = match;
  const t = text().time;
  const running = state.clocks?.running === side;
  const elapsed = useChargedTime(match, side, mine, moved);
  const clock = (state.clocks && clockAfter(state.clocks, side, control, elapsed)) ?? {
    main_ms: control.main * 1000,
    period_ms: control.byoyomi * 1000,
    periods: control.periods,
  };
  const inByoyomi = clock.main_ms === 0 && clock.periods > 0;
  const left = inByoyomi ? clock.period_ms : clock.main_ms;
  const seconds = Math.ceil(left / 1000);
  // Main time that byo-yomi follows is no emergency.
  const urgent = seconds <= URGENT_SECONDS && (inByoyomi || clock.periods === 0);
  useChange(seconds, () => {
    if (mine && running && urgent && seconds > 0) play('tick');
  });
  return (
    <div
      class={classes('clock', running && 'running', urgent && (running || left === 0) && 'urgent')}
      role="timer"
      aria-label={label}
    >
      <b>{formatClock(left)}</b>
      {clock.periods > 0 && (
        <small>{inByoyomi ? t.periodsLeft(clock.periods) : t.byoyomi(control.byoyomi, clock.periods)}</small>
      )}
      {mine && running && (inByoyomi || urgent) && (
        <span class="sr-only" role="alert">
          {urgent ? text().match.secondsLeft(URGENT_SECONDS) : t.periodsLeft(clock.periods)}
        </span>
      )}
    </div>
  );
}

export function PlayerBar({
  game,
  match,
  controller,
  feed,
  side,
  place,
}: MatchContext & { side: string; place: 'top' | 'bottom' }) {
  const t = text();
  const { phase, to_move } = match.state;
  const toMove =
    phase === 'playing' && !controller.unconfirmed ? controller.line.tip.state.to_move : phase === 'waiting' ? null : to_move;
  const nickname = nicknameAt(match, side);
  const mine = seatOf(match) === side;
  const gone = !mine && phase !== 'over' && match.presence.connected[side] === false;
  const rating = match.opponent === 'self' ? null : match.ratings[side];
  const change = match.result?.rating_changes?.[side];
  const name = <bdi>{playerName(match, side)}</bdi>;
  const sideLabel = sideName(game, side);
  return (
    <section
      class={classes('player', place, toMove === side && 'to-move', gone && 'absent')}
      aria-label={sideLabel}
      data-side={side}
    >
      <game.SideMark side={side} />
      <div class="identity">
        <p class="name">
          {/* A slip of the thumb must not take a player away from a running clock. */}
          {nickname && (phase === 'over' || match.side === null) ? <Link to={playerPath(nickname)}>{name}</Link> : name}
          {gone && <span class="away">{words().away}</span>}
          {rating && <Grade rating={rating} />} <RatingDiff change={change} />
          {rating && !change && <RatingFigure rating={rating} />}
          <small>{mine ? `${sideLabel} · ${t.reservedNames.you}` : sideLabel}</small>
        </p>
        <game.Tally state={controller.view.atRest} side={side} />
        <GreetingBubble feed={feed} side={side} name={playerName(match, side)} mine={mine} />
      </div>
      {match.clock && (
        <Clock
          match={match}
          control={match.clock}
          side={side}
          label={t.time.clockOf(sideLabel)}
          mine={controller.isMine(side)}
          moved={to_move === side && toMove !== side}
        />
      )}
    </section>
  );
}
