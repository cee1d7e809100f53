// Where a tournament stands, and what its player can do about it.
import { useState } from 'preact/hooks';

import { Nickname } from '../account/nickname';
import type { Tournament } from '../client';
import { requestedSetup } from '../matchmaking/create';
import { matchPath } from '../state/router';
import { connection, signIn } from '../state/session';
import { lookUp, timeText } from '../text';
import { Link, Question } from '../ui/controls';
import { useNow, useTask } from '../ui/hooks';
import { useWakeLock } from '../ui/use-wake-lock';
import { byesOf, openBoards, roundName, sitsAt, type TournamentContext } from './describe';
import { words } from './words';

function whatNow(tournament: Tournament): string {
  const w = words();
  const { status, ended, next_round_at } = tournament;
  const inPlay = openBoards(tournament).length;
  if (ended !== null) return lookUp(w.endings, ended) ?? '';
  if (status === 'open') return w.waitingToBegin;
  if (inPlay > 0) return w.boardsInPlay(inPlay);
  if (next_round_at === null) return w.waitingForNext;
  return w.nextRoundIn(timeText(Math.max(0, Date.parse(next_round_at) - Date.now())));
}

export function Progress({ tournament }: TournamentContext) {
  const w = words();
  const { status, rounds, standings, next_round_at } = tournament;
  useNow(next_round_at !== null);
  return (
    <div class="tournament-progress">
      <h2 aria-live="polite">
        {status === 'playing' ? roundName(tournament, rounds.length) : w.statuses[status]}
        <small>{w.players(standings.length)}</small>
      </h2>
      <p>{whatNow(tournament)}</p>
    </div>
  );
}

function Join({ game, tournament: { tournament }, organises, refresh }: TournamentContext) {
  const w = words();
  const [busy, run] = useTask({ 'not-allowed': w.cannotJoin, 'match-full': w.full });
  async function join() {
    await signIn();
    await connection.request('join-tournament', { tournament, setup: requestedSetup(game) });
    await refresh();
  }
  return (
    <>
      {!organises && <Nickname />}
      <button type="button" class={organises ? 'button' : 'button primary large'} aria-busy={busy} onClick={() => run(join)}>
        {w.join}
      </button>
    </>
  );
}

function Leave({ tournament: { tournament }, refresh }: TournamentContext) {
  const w = words();
  const [asked, setAsked] = useState(false);
  const [busy, run] = useTask();
  const answer = (yes: boolean) => {
    setAsked(false);
    if (yes) run(() => connection.request('leave-tournament', { tournament }).then(refresh));
  };
  return (
    <>
      <button type="button" class="button small" aria-busy={busy} onClick={() => setAsked(true)}>
        {w.leave}
      </button>
      {asked && (
        <Question title={w.leaveTitle} no={w.stay} yes={w.leave} onAnswer={answer}>
          {w.leaveMeans}
        </Question>
      )}
    </>
  );
}

export function PlayerControls(context: TournamentContext) {
  const w = words();
  const { tournament, me } = context;
  const { status, rounds, planned_rounds, standings, clock } = tournament;
  const left = standings.find(({ player_id }) => player_id === me)?.left;
  const isIn = left === null && status !== 'over';
  // A phone that sleeps between rounds would not be brought to its board.
  useWakeLock(isIn && clock?.days === undefined);
  const hasMoreRounds = status !== 'over' && rounds.length !== planned_rounds;
  const match = openBoards(tournament).find((board) => sitsAt(board, me))?.match;
  const hasBye = byesOf(tournament, rounds.length).some(({ player_id }) => player_id === me);
  return (
    <>
      {match && (
        <Link to={matchPath(match)} class="button primary large">
          {w.toBoard}
        </Link>
      )}
      {isIn && hasBye && <p class="own">{w.yourBye}</p>}
      {isIn && hasMoreRounds && (
        <div class="joined">
          <p class="note">{w.joined}</p>
          <Leave {...context} />
        </div>
      )}
      {hasMoreRounds && (left === undefined || left === 'withdrew') && <Join {...context} />}
    </>
  );
}
