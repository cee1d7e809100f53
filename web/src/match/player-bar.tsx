// One side's name, rating, tally and clock.
import { nicknameAt, playerName, sideName } from '../games/describe';
import { playerPath } from '../state/router';
import { text } from '../text';
import { classes, Link } from '../ui/controls';
import { Grade, RatingFigure, RatingDiff } from '../ui/rating';
import { Clock } from './clock';
import { GreetingBubble } from './greetings';
import { type MatchContext, seatOf } from './use-match-controller';
import { words } from './words';

export function PlayerBar({
  game,
  match,
  controller,
  source,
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
        <GreetingBubble source={source} side={side} name={playerName(match, side)} mine={mine} />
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
