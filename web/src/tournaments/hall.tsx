// A tournament on a hall's projector: the table beside the boards, with no scrolling. What does not fit takes turns.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { navigate, tournamentPath } from '../state/router';
import { IconButton } from '../ui/controls';
import { useKeys } from '../ui/hooks';
import { ShareLink } from '../ui/share-link';
import { useWakeLock } from '../ui/use-wake-lock';
import { BoardList, Byes } from './boards';
import { boardsOf, type TournamentContext } from './describe';
import { Progress } from './progress';
import { Standings } from './standings';
import { words } from './words';

import './hall.css';

const TURN_MS = 15_000;
const ROWS_AT_ONCE = 16;
const BOARDS_AT_ONCE = 18;

function pageOf<T>(items: readonly T[], size: number, turn: number): T[] {
  const first = (turn % Math.ceil(items.length / size)) * size;
  return items.slice(first, first + size);
}

/** As many rows as make the boards largest on a wide screen. */
function gridFor(boards: number) {
  const rows = boards <= 3 ? 1 : boards <= 10 ? 2 : 3;
  return { '--rows': rows, '--columns': Math.ceil(boards / rows) };
}

export function Hall({ children, ...given }: TournamentContext & { children: ComponentChildren }) {
  const w = words();
  const context = { ...given, me: undefined, organises: false };
  const { game, tournament } = context;
  const path = tournamentPath(tournament.tournament);
  const round = tournament.rounds.length;
  const boards = boardsOf(tournament, round);
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  useWakeLock(true);
  useKeys(({ key }) => key === 'Escape' && navigate(path));
  return (
    <div class="hall" style={{ '--aspect': game.aspect, ...gridFor(Math.min(boards.length, BOARDS_AT_ONCE)) }}>
      <header>
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        {children}
        <Progress {...context} />
        <IconButton icon="close" label={w.exitHall} onClick={() => navigate(path)} />
      </header>
      <div>
        <Standings {...context} rows={pageOf(tournament.standings, ROWS_AT_ONCE, turn)} />
        <Byes {...context} round={round} />
      </div>
      {tournament.status === 'open' ? (
        <section class="card hall-invite">
          <h2>{w.inviteTitle}</h2>
          <ShareLink path={path} label={w.link} />
        </section>
      ) : (
        <BoardList {...context} boards={pageOf(boards, BOARDS_AT_ONCE, turn)} />
      )}
    </div>
  );
}
