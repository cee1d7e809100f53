// A tournament, for its players, its organiser and anyone else: on a phone, and with `?view=hall` on a projector.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

import { TournamentFeed } from '../client';
import { findGame } from '../games';
import { useCurrentGame } from '../games/game-choice';
import { DownloadRow, RecordLinks } from '../records/downloads';
import { navigate, tournamentPath } from '../state/router';
import { api, connection } from '../state/session';
import { oneOf } from '../state/storage';
import { bidiIsolate, text } from '../text';
import { Choice, Dialog, Link, Placeholder } from '../ui/controls';
import { useStore, useTitle } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { ShareLink } from '../ui/share-link';
import { RoundBoards } from './boards';
import { CrossTable } from './cross-table';
import { shownName, type TournamentContext, tournamentTerms } from './describe';
import { Hall } from './hall';
import { Acts, OrganiserControls } from './organiser';
import { PlayerControls, Progress } from './progress';
import { Standings } from './standings';
import { words } from './words';

const VIEWS = ['table', 'boards', 'cross'] as const;
const COMPONENTS = { table: Standings, boards: RoundBoards, cross: CrossTable };

function Files({ game, tournament: { tournament: id } }: TournamentContext) {
  return (
    <ul class="rows downloads">
      <DownloadRow url={api.tournamentFileUrl(id, 'standings.csv')} words={words().csv} />
      <RecordLinks game={game} urlOf={(format, encoding) => api.tournamentFileUrl(id, `games.${format}`, encoding)} />
    </ul>
  );
}

function Tools(context: TournamentContext) {
  const w = words();
  const { tournament: id, status } = context.tournament;
  const [open, setOpen] = useState<'invite' | 'files' | null>(null);
  const close = () => setOpen(null);
  return (
    <div class="buttons tools">
      <button type="button" class="button" onClick={() => setOpen('invite')}>
        <Icon name="share" />
        {status === 'over' ? text().invite.share : w.invite}
      </button>
      <Link to={`${tournamentPath(id)}?view=hall`} class="button">
        <Icon name="screen" />
        {w.hall}
      </Link>
      {status !== 'open' && (
        <button type="button" class="button" onClick={() => setOpen('files')}>
          <Icon name="download" />
          {w.files}
        </button>
      )}
      {open === 'invite' && (
        <Dialog title={w.link} onClose={close}>
          <ShareLink path={tournamentPath(id)} label={w.link} />
        </Dialog>
      )}
      {open === 'files' && (
        <Dialog title={w.files} onClose={close}>
          <Files {...context} />
        </Dialog>
      )}
    </div>
  );
}

function TournamentScreen({ asked, stale, ...context }: TournamentContext & { asked: string | null; stale: boolean }) {
  const w = words();
  const { game, tournament, organises } = context;
  useTitle(tournament.name);
  useCurrentGame(game);
  const warning = stale && <p class="caution">{w.stale}</p>;
  if (asked === 'hall') return <Hall {...context}>{warning}</Hall>;
  const view = tournament.rounds.length === 0 ? 'table' : oneOf(asked, VIEWS, 'table');
  const View = COMPONENTS[view];
  return (
    <div class="page tournament" data-status={tournament.status} data-round={tournament.rounds.length}>
      <header>
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        <p class="note">
          {`${tournamentTerms(game, tournament)} · ${w.organisedBy(bidiIsolate(shownName(tournament.organiser)))}`}
        </p>
      </header>
      {warning}
      <section class="card tournament-state">
        <Progress {...context} />
        <PlayerControls {...context} />
        {organises && <OrganiserControls {...context} />}
      </section>
      <Tools {...context} />
      {tournament.rounds.length > 0 && (
        <Choice
          class="views"
          label={w.view}
          options={VIEWS}
          value={view}
          show={(each) => w.views[each]}
          onChange={(to) => navigate(`?view=${to}`, { replace: true })}
        />
      )}
      <View {...context} />
      <Acts {...context} />
    </div>
  );
}

export function TournamentPage({ id, url }: { id: string; url: URL }) {
  const feed = useMemo(() => new TournamentFeed(api, id), [id]);
  useLayoutEffect(() => () => feed.close(), [feed]);
  const tournament = useStore(feed.tournament);
  const failure = useStore(feed.failure);
  const me = useStore(connection.welcome)?.player_id ?? undefined;
  const refresh = () => feed.refresh();
  if (!tournament) return <Placeholder error={failure} retry={() => void refresh()} />;
  const game = findGame(tournament.game);
  if (!game) return <Placeholder error={text().notFound} />;
  const context = { game, tournament, me, organises: me === tournament.organiser_id, refresh };
  return <TournamentScreen {...context} asked={url.searchParams.get('view')} stale={failure !== null} />;
}
