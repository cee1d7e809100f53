// The line that says where the match stands, and what the player should know.
import { countedText, bareReasonName, scoreLine, setupName, sideName, terms, resultText } from '../games/describe';
import type { Notice } from '../games/game';
import { dueOverDays, isMyTurn, isOverDays, ownMatches } from '../matchmaking/own-matches';
import { isLocalMatch, matchPath } from '../state/router';
import { connection } from '../state/session';
import { text, timeText } from '../text';
import { Link } from '../ui/controls';
import { useServerNow, useStore } from '../ui/hooks';
import { SpectatorCount } from '../ui/spectator-count';
import { GreetingButton } from './greetings';
import { Offers } from './offers';
import { canRematch, RematchPrompt } from './rematch';
import { type MatchContext, seatOf } from './use-match-controller';
import { words } from './words';

export function headline({ game, match, controller }: MatchContext): string {
  const t = text().match;
  const { phase, to_move } = match.state;
  if (match.result) return `${resultText(game, match.result)} · ${bareReasonName(game, match.result)}`;
  if (phase === 'waiting') return t.waiting;
  if (phase === 'setup') return (controller.isMine(to_move) ? t.choose : t.choosing)(sideName(game, to_move ?? ''));
  if (controller.unconfirmed) return t.unconfirmed;
  if (controller.view.moving && controller.view.ply === controller.line.tip) return t.inMotion;
  const { to_move: due, outcome } = controller.line.tip.state;
  if (outcome) return bareReasonName(game, outcome);
  if (due === match.ai?.side) return t.thinking;
  return due === seatOf(match) ? t.yourTurn : t.turnOf(sideName(game, due));
}

function noticeOf({ game, match, controller }: MatchContext, online: boolean): Notice | null {
  const t = text().match;
  const { objection, hint, advice, line, defaulted } = controller;
  if (match.result) {
    return {
      text: [scoreLine(game, match.result), countedText(match.result)].filter(Boolean).join(' · '),
      tone: 'plain',
    };
  }
  if (controller.unconfirmed) return { text: online ? t.unanswered : t.sending, tone: 'warning' };
  if (objection !== null) return { text: objection, tone: 'warning' };
  if (!online && match.state.clocks?.running) return { text: t.clockUnknown, tone: 'warning' };
  if (defaulted.length > 0 && match.state.turn < 2 && hint === null) {
    const sides = defaulted.map((side) => sideName(game, side));
    return { text: t.setupTimedOut(sides.join(', '), setupName(game, game.info.setups[0] ?? '')), tone: 'warning' };
  }
  if (controller.view.ply !== line.tip) return null; // The rest is about the latest position.
  if (hint === null) return advice.notice;
  const why = hint.explanation && game.describeExplanation?.(hint.explanation);
  const hinted = [t.hintIs(game.describeMove(hint.move, line.tip.state).written), why].filter(Boolean).join(' · ');
  return advice.notice
    ? { ...advice.notice, text: `${advice.notice.text} ${hinted}` }
    : { text: hinted, tone: 'plain' };
}

/** Leads on from a match over days, once there is nothing to do in it. */
function useNextMatch({ match }: MatchContext): string | undefined {
  const due = dueOverDays(useStore(ownMatches));
  const isDone = isOverDays(match) && match.side !== null && !isMyTurn(match);
  return isDone ? due.find((other) => other.match !== match.match)?.match : undefined;
}

function NoShow({ game, match: { state, heardAt } }: MatchContext) {
  const left = Math.max(0, (state.no_show_ms ?? 0) - (useServerNow(true, heardAt) - heardAt));
  return (
    <p class="notice warning" role="timer">
      {text().match.noShowIn(sideName(game, state.to_move ?? ''), timeText(left))}
    </p>
  );
}

export function Status(context: MatchContext) {
  const t = text().match;
  const { game, match, controller } = context;
  const { index, latest, ply, show } = controller.view;
  const { premove } = controller;
  const notice = noticeOf(context, useStore(connection.status) === 'online');
  const live = match.state.phase === 'playing';
  const behind = index < latest;
  const next = useNextMatch(context);
  const { watchers } = match.presence;
  const underWay = match.opponent === 'friend' && (live || match.state.phase === 'setup');
  return (
    <div class="status">
      <p class={controller.myTurn ? 'headline mine' : 'headline'}>
        {live && match.side === null && <span class="tag">{t.watching}</span>}
        {!match.result && isLocalMatch(match.match) && <span class="tag">{t.localTag}</span>}
        {headline(context)}
      </p>
      <div class="status-extras">
        {live && behind ? (
          <button type="button" class="button small primary" onClick={() => show(latest)}>
            {t.backToGame}
          </button>
        ) : next !== undefined && !premove?.move ? (
          <Link to={matchPath(next)} class="button small primary">
            {t.nextMatch}
          </Link>
        ) : premove?.move ? (
          <button type="button" class="button small" onClick={() => premove.set(null)}>
            {words().premove.cancel}
          </button>
        ) : (
          <p class="progress">{behind ? t.reviewing(index, latest) : live && game.progress(ply.state)}</p>
        )}
        {live && watchers > 0 && <SpectatorCount count={watchers} />}
        {((underWay && match.side !== null) || canRematch(context)) && <GreetingButton match={match.match} />}
      </div>
      {underWay && <Offers {...context} />}
      {canRematch(context) && <RematchPrompt {...context} />}
      <p class={`notice ${notice?.tone ?? ''}`} role="status">
        {notice?.text}
      </p>
      {!notice &&
        (match.state.no_show_ms === undefined ? <p class="notice terms">{terms(game, match)}</p> : <NoShow {...context} />)}
    </div>
  );
}
