// What only a tournament's organiser can do, and the list of those acts that everyone sees.
import { useState } from 'preact/hooks';

import type { BoardResult, OrganiserAct, TournamentStanding } from '../client';
import { isDrawable } from '../games';
import { connection } from '../state/session';
import { settings } from '../state/settings';
import { bidiIsolate, text } from '../text';
import { Dialog, IconButton, Question } from '../ui/controls';
import { useTask } from '../ui/hooks';
import { boardsOf, type NumberedBoard, openBoards, resultWords, shownName, type TournamentContext } from './describe';
import { words } from './words';

export function OrganiserControls({ tournament: state, refresh }: TournamentContext) {
  const w = words();
  const { tournament, status, rounds } = state;
  const [asked, setAsked] = useState(false);
  const [busy, run] = useTask({ 'match-in-play': w.roundInPlay, ...(status === 'open' && { 'not-allowed': w.needsTwo }) });
  if (status === 'over' || openBoards(state).length > 0) return null;
  const round = rounds.length + 1;
  const begin = () => connection.request('next-round', { tournament, round }).then(refresh);
  const answer = (yes: boolean) => {
    setAsked(false);
    if (yes) run(() => connection.request('end-tournament', { tournament }).then(refresh));
  };
  return (
    <div class="buttons">
      <button type="button" class="button" onClick={() => setAsked(true)}>
        {w.end}
      </button>
      <button type="button" class="button primary" aria-busy={busy} onClick={() => run(begin)}>
        {w.begin(round)}
      </button>
      {asked && (
        <Question title={w.endTitle} no={w.keep} yes={w.end} onAnswer={answer}>
          {w.endMeans}
        </Question>
      )}
    </div>
  );
}

export function RemovePlayer({ player, ...context }: TournamentContext & { player: TournamentStanding }) {
  const w = words();
  const { nickname, player_id } = player;
  const { tournament } = context.tournament;
  const [asked, setAsked] = useState(false);
  const [, run] = useTask();
  const answer = (yes: boolean) => {
    setAsked(false);
    if (yes) run(() => connection.request('remove-player', { tournament, nickname, player_id }).then(context.refresh));
  };
  return (
    <>
      <IconButton icon="bin" label={`${w.remove}: ${nickname}`} onClick={() => setAsked(true)} />
      {asked && (
        <Question title={w.removeTitle(bidiIsolate(nickname))} no={w.cancel} yes={w.remove} onAnswer={answer}>
          {w.removeMeans}
        </Question>
      )}
    </>
  );
}

function possibleResults({ game, tournament }: TournamentContext): Omit<BoardResult, 'points'>[] {
  const wins = game.info.point_wins ? ['complete', 'points', 'forfeit'] : ['complete', 'forfeit'];
  const others = isDrawable(game, tournament.rules) ? ['draw', 'forfeit'] : ['forfeit'];
  return [
    ...game.info.sides.flatMap((winner) => wins.map((kind) => ({ winner, kind }))),
    ...others.map((kind) => ({ winner: null, kind })),
  ];
}

export function SetResult({ at, ...context }: TournamentContext & { at: NumberedBoard }) {
  const w = words();
  const { round, board, result } = at;
  const { tournament } = context.tournament;
  const [open, setOpen] = useState(false);
  const [, run] = useTask();
  const title = result ? w.correctResult : w.enterResult;
  const place = text().match.place(round, board);
  async function enter(entered: Omit<BoardResult, 'points'>) {
    await connection.request('enter-result', { tournament, round, board, ...entered });
    setOpen(false);
    await context.refresh();
  }
  return (
    <>
      <IconButton icon="edit" label={`${title}: ${place}`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={`${title}: ${place}`} onClose={() => setOpen(false)}>
          <p class="note">{result ? w.aboutCorrecting : w.aboutEntering}</p>
          <div class="possible-results">
            {possibleResults(context).map((each, index) => (
              <button
                key={index}
                type="button"
                class="button"
                aria-pressed={each.winner === result?.winner && each.kind === result.kind}
                onClick={() => run(() => enter(each))}
              >
                {resultWords(context.game, at, each)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function actWords({ game, tournament }: TournamentContext, act: OrganiserAct): string {
  const w = words();
  const { round = 0, board = 0, result, was } = act;
  const at = boardsOf(tournament, round)[board - 1];
  if (!at || !result) return act.act === 'removed' ? w.removed(bidiIsolate(shownName(act.nickname))) : w.ended;
  const [place, now] = [text().match.place(round, board), resultWords(game, at, result)];
  return was ? w.corrected(place, resultWords(game, at, was), now) : w.entered(place, now);
}

export function Acts(context: TournamentContext) {
  const { acts } = context.tournament;
  if (acts.length === 0) return null;
  const when = new Intl.DateTimeFormat(settings.value.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section class="acts">
      <h2>{words().acts}</h2>
      <ol class="card rows">
        {acts.map((act, index) => (
          <li key={index}>
            {actWords(context, act)} <time dateTime={act.at}>{when.format(new Date(act.at))}</time>
          </li>
        ))}
      </ol>
    </section>
  );
}
