// What lies over the board before and after play: the choice of a set-up, and the result.
import { useLayoutEffect, useRef } from 'preact/hooks';

import { RecoveryOffer } from '../account/recovery-offer';
import type { MatchResult } from '../client';
import { otherSide } from '../games';
import { countedText, reasonName, scoreLine, setupName, sideName, resultText } from '../games/describe';
import { playAgain } from '../matchmaking/create';
import { nextGrade } from '../matchmaking/grades';
import { reviewPath, tournamentPath } from '../state/router';
import { levelName, text, timeText } from '../text';
import { classes, Link } from '../ui/controls';
import { useKeys, useServerNow, useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { Grade, RatingDiff } from '../ui/rating';
import { canRematch, useRematch } from './rematch';
import { canReview, type MatchContext, seatOf } from './use-match-controller';

const MOST_IN_SECONDS = 99_000;

/** Takes the focus on arrival, so that a screen reader reads it and Tab goes on from here. */
function Heading({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [children]);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

export function SetupPicker({ game, match, controller }: MatchContext) {
  const t = text().match;
  const { to_move, setup_ms, setups } = match.state;
  const side = to_move ?? '';
  const elapsed = useServerNow(setup_ms !== undefined, match.heardAt) - match.heardAt;
  const [, run] = useTask();
  const { SetupPicture } = game;
  const rival = otherSide(game, side);
  const rivalSetup = setups?.[rival];
  const left = Math.max(0, (setup_ms ?? 0) - elapsed);
  const timeLeft = setup_ms !== undefined && (
    <span role="timer">{left > MOST_IN_SECONDS ? text().time.left(timeText(left)) : t.secondsLeft(Math.ceil(left / 1000))}</span>
  );

  if (!controller.isMine(side)) {
    return (
      <section class="overlay card">
        <h2>{t.choosing(sideName(game, side))}</h2>
        <p class="note">{timeLeft}</p>
      </section>
    );
  }
  return (
    <section class="overlay card picker">
      <Heading>{t.choose(sideName(game, side))}</Heading>
      <p class="note">
        {rivalSetup && t.chosen(sideName(game, rival), setupName(game, rivalSetup))}
        {rivalSetup && timeLeft && ' · '}
        {timeLeft}
      </p>
      <div class="setups">
        {game.info.setups.map((setup) => (
          // A new button for each side, so that it ignores a tap that was meant for the last.
          <button key={side + setup} type="button" onClick={() => run(() => controller.chooseSetup(setup))}>
            {SetupPicture && <SetupPicture side={side} setup={setup} />}
            {setupName(game, setup)}
          </button>
        ))}
      </div>
    </section>
  );
}

function NewRating({ match, result }: Pick<MatchContext, 'match'> & { result: MatchResult }) {
  const side = seatOf(match) ?? '';
  const [change, rating] = [result.rating_changes?.[side], match.ratings[side]];
  if (!change) return null;
  return (
    <p class="new-rating">
      <span class="sr-only">{text().ranking.rating}</span>
      {rating?.value === change.after && <Grade rating={rating} />} {change.after} <RatingDiff change={change} />
    </p>
  );
}

function Rematch(props: Pick<MatchContext, 'game' | 'match'>) {
  const { label, inactive, busy, onClick } = useRematch(props);
  return (
    <button
      type="button"
      class="button primary"
      aria-disabled={inactive}
      aria-busy={busy}
      onClick={inactive ? undefined : onClick}
    >
      {label}
    </button>
  );
}

export function Result({ game, match, result, onClose }: MatchContext & { result: MatchResult; onClose: () => void }) {
  const t = text().result;
  const [busy, run] = useTask();
  const score = scoreLine(game, result);
  const next = nextGrade(game, match);
  const again = () => playAgain(game, match, next);
  useKeys(({ key }) => key === 'Escape' && onClose());
  return (
    <section class={classes('overlay card result', result.winner !== null && result.winner === seatOf(match) && 'won')}>
      {result.winner !== null && <game.SideMark side={seatOf(match) ?? result.winner} />}
      <Heading>{resultText(game, result, seatOf(match))}</Heading>
      <p class="reason">{reasonName(game, result)}</p>
      {score && <p class="score">{score}</p>}
      <NewRating match={match} result={result} />
      <p class={classes('note', result.counted && 'counted')}>
        {result.counted && <Icon name="check" />}
        {result.counted ? <Link to="/ranking">{countedText(result)}</Link> : countedText(result)}
      </p>
      {result.counted && match.side !== null && <RecoveryOffer />}
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {t.seeBoard}
        </button>
        {match.tournament ? (
          <Link to={tournamentPath(match.tournament.id)} class="button primary">
            {text().match.toTournament}
          </Link>
        ) : canRematch({ game, match }) ? (
          <Rematch game={game} match={match} />
        ) : match.side !== null && match.opponent !== 'friend' ? (
          <button type="button" class="button primary" aria-busy={busy} onClick={() => run(again)}>
            {next === undefined ? t.again : t.next(levelName(next))}
          </button>
        ) : (
          <Link to="/" class="button primary">
            {t.newMatch}
          </Link>
        )}
      </div>
      {canReview({ game, match }) && (
        <Link to={reviewPath(match)} class="button review">
          <Icon name="graph" />
          {t.review}
        </Link>
      )}
    </section>
  );
}
