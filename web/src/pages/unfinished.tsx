// The player's unfinished matches, on the server and on this device, each to resume or to discard.
import { useMemo, useState } from 'preact/hooks';

import type { LiveMatch } from '../client';
import { findGame, otherSide } from '../games';
import { playerName, terms } from '../games/describe';
import { isAbortable } from '../match/use-match-controller';
import { dueOverDays, followMatch, ownMatches, timeToAct } from '../matchmaking/own-matches';
import { sourceOf } from '../matchmaking/sources';
import { localMatches } from '../offline/local-matches';
import { viewOf } from '../offline/local-view';
import type { Ending } from '../offline/match-source';
import { isLocalMatch, matchPath } from '../state/router';
import { connection, unfinishedMatches } from '../state/session';
import { text, timeText } from '../text';
import { IconButton, Link, Question } from '../ui/controls';
import { useLoad, useNow, useStore, useTask } from '../ui/hooks';

function Discard({ match, describedAs }: { match: LiveMatch; describedAs: string }) {
  const { confirm, home: t } = text();
  // Fixed when the question is asked, so that a yes to cancelling never resigns.
  const [request, ask] = useState<Ending | null>(null);
  const [, run] = useTask({ 'not-allowed': confirm.tooLateToCancel });
  const loses = request === 'resign' && match.opponent !== 'self' && !isLocalMatch(match.match);
  const answer = (yes: boolean) => {
    ask(null);
    if (yes && request) run(() => sourceOf(match.match).end(request));
  };
  return (
    <>
      <IconButton
        icon="bin"
        label={`${t.discard}: ${describedAs}`}
        onClick={() => ask(isAbortable({ match }) ? 'abort' : 'resign')}
      />
      {request && (
        <Question title={confirm.discard} no={t.keep} yes={loses ? text().match.resign : t.discard} onAnswer={answer}>
          {loses ? confirm.discardLoses : confirm.restartIsFree}
        </Question>
      )}
    </>
  );
}

/** `left` is the time for the player's move, in a match over days that waits for it. */
function UnfinishedMatch({ match, left }: { match: LiveMatch; left?: number }) {
  const t = text();
  const game = findGame(match.game);
  if (!game) return null;
  const side = match.side ?? game.info.sides[0];
  const rival = otherSide(game, side);
  const versus = match.players[rival] ? t.player.versus(playerName(match, rival)) : t.match.waiting;
  const title = match.opponent === 'self' ? t.home.modes.self : versus;
  return (
    <li>
      <Link to={matchPath(match.match)}>
        <game.SideMark side={side} />
        <p>
          <strong>{title}</strong>
          <small>
            {game.words().name} · {t.home.movesMade(match.moves.length)} · {terms(game, match)}
          </small>
        </p>
        <span class="more">{left === undefined ? t.home.resume : timeText(left)}</span>
      </Link>
      <Discard match={match} describedAs={title} />
    </li>
  );
}

function useUnfinished(): LiveMatch[] {
  const welcome = useStore(connection.welcome);
  // Nothing announces a match against the AI that was begun on another device.
  useLoad(async () => welcome?.token && (await unfinishedMatches()).map(followMatch), [welcome]);
  const { matches: stored } = useStore(localMatches);
  const local = useMemo(() => stored.flatMap((match) => (match.ended ? [] : (viewOf(match)?.match ?? []))), [stored]);
  return [...useStore(ownMatches), ...local].sort((a, b) => b.created_at.localeCompare(a.created_at));
}

function YourTurn({ matches }: { matches: readonly LiveMatch[] }) {
  const now = useNow(true);
  return (
    <section class="unfinished your-turn">
      <header>
        <h2>{text().home.yourTurn(matches.length)}</h2>
      </header>
      <ul class="card rows">
        {matches.map((match) => (
          <UnfinishedMatch key={match.match} match={match} left={timeToAct(match, now)} />
        ))}
      </ul>
    </section>
  );
}

export function Unfinished() {
  const matches = useUnfinished();
  const due = dueOverDays(matches);
  return (
    <>
      {due.length > 0 && <YourTurn matches={due} />}
      <Others matches={matches.filter((match) => !due.includes(match))} />
    </>
  );
}

/** Only the newest is shown at first, so that the form stays in view. */
function Others({ matches }: { matches: readonly LiveMatch[] }) {
  const t = text().home;
  const [all, showAll] = useState(false);
  if (matches.length === 0) return null;
  return (
    <section class="unfinished">
      <header>
        <h2>{t.unfinished}</h2>
        {matches.length > 1 && (
          <button type="button" class="more" aria-expanded={all} onClick={() => showAll(!all)}>
            {all ? text().close : t.showAll(matches.length)}
          </button>
        )}
      </header>
      <ul class="card rows">
        {matches.slice(0, all ? undefined : 1).map((match) => (
          <UnfinishedMatch key={match.match} match={match} />
        ))}
      </ul>
    </section>
  );
}
