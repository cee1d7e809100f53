// The boards of one round, live.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

import type { LiveMatch, MatchFeed } from '../client';
import type { Playable } from '../games';
import { sideName } from '../games/describe';
import { Clock } from '../match/clock';
import { followMatch, holdOnScreen } from '../matchmaking/own-matches';
import type { Ply } from '../rules/line';
import { rules } from '../state/resources';
import { matchPath } from '../state/router';
import { bidiIsolate, text } from '../text';
import { classes, IconButton, Link } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { boardsOf, byesOf, type NumberedBoard, resultWords, shownName, sitsAt, type TournamentContext } from './describe';
import { SetResult } from './organiser';
import { words } from './words';

/** With the player's own matches, it stays under the server's default of 100 watched at once. */
const BOARDS_A_PAGE = 48;

function latestPly({ game, rules: ruleSet, position, state, moves }: LiveMatch): Ply {
  const move = moves.at(-1);
  const table = rules.open({ game, rules: ruleSet, position: move === undefined ? state.position : position });
  for (const earlier of moves.slice(0, -1)) table.play(earlier);
  const before = table.state();
  if (move !== undefined) table.play(move);
  const ply = { state: table.state(), last: move === undefined ? null : { move, before } };
  table.close();
  return ply;
}

function Picture({ game, match }: { game: Playable; match: LiveMatch }) {
  const ply = useMemo(() => latestPly(match), [match.state.position, match.moves.length]);
  return <game.Board ply={ply} bottom={game.info.sides[0]} active={false} hint={null} risky={[]} onMove={() => undefined} />;
}

interface BoardProps {
  game: Playable;
  at: NumberedBoard;
  match: LiveMatch | null;
}

function Seat({ game, at: { players, result }, match, side }: BoardProps & { side: string }) {
  const label = text().time.clockOf(sideName(game, side));
  return (
    <div class={classes('seat', result?.winner === side && 'won')}>
      <game.SideMark side={side} />
      <bdi>{shownName(players[side])}</bdi>
      {result ? (
        <b>{result.points[side]}</b>
      ) : (
        match?.clock && <Clock match={match} control={match.clock} side={side} label={label} mine={false} moved={false} />
      )}
    </div>
  );
}

function Table({ game, at, match }: BoardProps) {
  const [near, far] = game.info.sides;
  return (
    <>
      <Seat game={game} at={at} match={match} side={far} />
      <div class="picture" style={{ aspectRatio: game.aspect }} inert>
        {match && <Picture game={game} match={match} />}
      </div>
      <Seat game={game} at={at} match={match} side={near} />
    </>
  );
}

function LiveTable({ game, at, id }: Omit<BoardProps, 'match'> & { id: string }) {
  const feed: MatchFeed = useMemo(() => followMatch(id), [id]);
  useLayoutEffect(() => holdOnScreen(feed), [feed]);
  const match = useStore(feed.match);
  return (
    <Link to={matchPath(id)}>
      <Table game={game} at={at} match={match} />
    </Link>
  );
}

export function BoardList({ boards, ...context }: TournamentContext & { boards: readonly NumberedBoard[] }) {
  const w = words();
  const { game, me, organises } = context;
  return (
    <ul class="round-boards">
      {boards.map((at) => (
        <li key={`${at.round}.${at.board}`} class={classes('card', sitsAt(at, me) && 'mine')}>
          <header>
            <h3>{w.board(at.board)}</h3>
            {organises && <SetResult {...context} at={at} />}
          </header>
          {at.match === null ? <Table game={game} at={at} match={null} /> : <LiveTable game={game} at={at} id={at.match} />}
          <p class="note">
            {at.result && resultWords(game, at, at.result)}
            {at.source === 'organiser' && ` · ${w.setByOrganiser}`}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Byes({ tournament, round }: TournamentContext & { round: number }) {
  const names = byesOf(tournament, round).map(({ bye }) => bidiIsolate(shownName(bye)));
  return names.length > 0 ? <p class="byes">{`${words().bye}: ${names.join(', ')}`}</p> : null;
}

/** Unless the player has stepped back, it follows the latest round. */
export function RoundBoards(context: TournamentContext) {
  const w = words();
  const latest = context.tournament.rounds.length;
  const [chosen, setChosen] = useState<number | null>(null);
  const [turns, setTurns] = useState(0);
  const round = chosen ?? latest;
  const boards = boardsOf(context.tournament, round);
  const pages = Math.ceil(boards.length / BOARDS_A_PAGE);
  const first = (turns % pages) * BOARDS_A_PAGE;
  const show = (wanted: number) => {
    setChosen(wanted === latest ? null : wanted);
    setTurns(0);
  };
  return (
    <section class="round">
      <header>
        <IconButton icon="previous" label={w.round(round - 1)} inactive={round === 1} onClick={() => show(round - 1)} />
        <h2>{w.round(round)}</h2>
        <IconButton icon="next" label={w.round(round + 1)} inactive={round === latest} onClick={() => show(round + 1)} />
      </header>
      <BoardList {...context} boards={boards.slice(first, first + BOARDS_A_PAGE)} />
      {pages > 1 && (
        <button type="button" class="button" onClick={() => setTurns(turns + 1)}>
          {w.moreBoards}
        </button>
      )}
      <Byes {...context} round={round} />
    </section>
  );
}
