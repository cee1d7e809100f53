// A match of the player's that runs while they look at something else: a bar under the header, and the tab's title.
import { useLayoutEffect } from 'preact/hooks';

import { formatClock, type LiveMatch } from '../client';
import { findGame, otherSide } from '../games';
import { playerName } from '../games/describe';
import { isMyTurn, isOverDays, isUnderWay, ownMatches, timeLeft } from '../matchmaking/own-matches';
import { isOnScreen } from '../matchmaking/redirect';
import { currentUrl, matchPath } from '../state/router';
import { bidiIsolate, text } from '../text';
import { classes, Link } from '../ui/controls';
import { useChange, useServerNow, useStore } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { play } from '../ui/sound';
import { setTitleAlert } from '../ui/title';
import { useUnconfirmed } from './use-unconfirmed';
import { words } from './words';

import './running-match.css';

/** Nobody waits, and nothing can be lost, in practice or against the AI with no clock. Days are no hurry. */
const isRunning = (match: LiveMatch) =>
  isUnderWay(match) &&
  !isOverDays(match) &&
  (match.opponent === 'friend' || (match.opponent === 'ai' && match.clock !== null));

/** The player's turn comes first, and then the least time. */
function byUrgency(a: LiveMatch, b: LiveMatch): number {
  const now = performance.now();
  const left = (match: LiveMatch) => timeLeft(match, now) ?? Number.MAX_SAFE_INTEGER;
  return Number(isMyTurn(b)) - Number(isMyTurn(a)) || left(a) - left(b);
}

function Bar({ match, others, inTitle }: { match: LiveMatch; others: number; inTitle: boolean }) {
  const t = text();
  const w = words().running;
  const game = findGame(match.game);
  const unconfirmed = useUnconfirmed(match);
  const mine = isMyTurn(match) && (match.pending === null || unconfirmed);
  const left = timeLeft(match, useServerNow(mine, match.heardAt));
  const turn = unconfirmed ? t.match.unconfirmed : mine ? t.match.yourTurn : w.theirTurn;
  useLayoutEffect(() => {
    setTitleAlert(inTitle ? turn : null);
    return () => setTitleAlert(null);
  }, [turn, inTitle]);
  useChange(mine, () => mine && play('ask'));
  if (!game) return null;
  const rival = playerName(match, otherSide(game, match.side ?? ''));
  return (
    <aside class={classes('running-match', mine && 'mine')} aria-label={w.label}>
      <Link to={matchPath(match.match)}>
        <strong aria-live="polite">{turn}</strong>
        {mine && left !== undefined && <b role="timer">{formatClock(left)}</b>}
        <span class="rival">{`${t.player.versus(bidiIsolate(rival))} · ${game.words().name}`}</span>
        {others > 0 && <span>{w.others(others)}</span>}
        <Icon name="next" />
      </Link>
    </aside>
  );
}

export function RunningMatch() {
  useStore(currentUrl);
  const running = useStore(ownMatches).filter(isRunning);
  const [match, ...others] = running.filter(({ match: id }) => !isOnScreen(id)).sort(byUrgency);
  if (!match) return null;
  // A running match on the screen puts its own turn in the title, which only the player's move elsewhere outranks.
  const shown = running.find(({ match: id }) => isOnScreen(id));
  return <Bar match={match} others={others.length} inTitle={!shown || (isMyTurn(match) && !isMyTurn(shown))} />;
}
