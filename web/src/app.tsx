// The frame of the page, and which screen each address shows.
import { type ComponentChild, Fragment } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';

import { SignedOut } from './account/dialog';
import { gameAt, GAMES } from './games';
import { GameChoice } from './games/game-choice';
import { ConnectionState, Header } from './header';
import { LobbyPage } from './lobby/lobby-page';
import { InvitationBanner } from './match/invitation-banner';
import { MatchPage } from './match/match-page';
import { RematchBanner } from './match/rematch';
import { RunningMatch } from './match/running-match';
import { Home } from './pages/home';
import { PlayerPage } from './pages/player';
import { RankingPage } from './pages/ranking';
import { currentUrl, segments, STUDY_SECTIONS } from './state/router';
import { settings } from './state/settings';
import { EMBEDDED } from './state/site';
import { text } from './text';
import { TournamentPage } from './tournaments/tournament-page';
import { TournamentsPage } from './tournaments/tournaments-page';
import { Placeholder } from './ui/controls';
import { useChange, useLoad, useStore } from './ui/hooks';
import { toast } from './ui/toast';

export function Crash({ message }: { message: string }) {
  return (
    <div class="placeholder">
      <p role="alert">{message}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {text().reload}
      </button>
    </div>
  );
}

/** A browser may remember that a module failed to load, so only a reload is sure to try again. */
function Study(props: { section: string; url: URL }) {
  const { value: pages, error } = useLoad(() => import('./study'), []);
  if (error) return <Crash message={text().refusals.offline} />;
  return pages ? <pages.StudySection {...props} /> : <Placeholder />;
}

function Screen({ url }: { url: URL }) {
  const [fault] = useErrorBoundary(reportError) as [unknown, unknown];
  if (fault) return <Crash message={text().crashed} />;
  const game = gameAt(url);
  const [section = '', name, ...rest] = segments(url) ?? ['?'];
  const underGames = (page: ComponentChild) => (
    <>
      {!(EMBEDDED && section === 'ranking') && <GameChoice game={game} />}
      <Fragment key={game.name}>{page}</Fragment>
    </>
  );
  if (name === undefined) {
    if (section === '') return underGames(<Home game={game} />);
    if (section === 'lobby') return underGames(<LobbyPage game={game} />);
    if (section === 'tournaments') return underGames(<TournamentsPage game={game} />);
    if (section === 'ranking') return underGames(<RankingPage game={game} url={url} />);
    if (STUDY_SECTIONS.includes(section)) return <Study section={section} url={url} />;
    if (section === 'guide') return underGames(<game.Guide />);
  } else if (rest.length === 0) {
    if (section === 'match') return <MatchPage id={name} />;
    if (section === 'tournament') return <TournamentPage id={name} url={url} />;
    if (section === 'player') return <PlayerPage nickname={name} />;
  }
  return <Placeholder error={text().notFound} />;
}

function Toast() {
  const message = useStore(toast);
  return (
    <div class="toast" role="alert">
      {message && <p onClick={() => toast.set(null)}>{message}</p>}
    </div>
  );
}

export function App() {
  useStore(settings);
  const url = useStore(currentUrl);
  const main = useRef<HTMLElement>(null);
  // As after loading a new page, the keyboard and the screen reader start from the top of it.
  useChange(url.pathname, () => main.current?.focus({ preventScroll: true }));
  return (
    <>
      {EMBEDDED ? <ConnectionState needed={url.pathname.startsWith('/match/')} /> : <Header url={url} />}
      <RunningMatch />
      <RematchBanner />
      <InvitationBanner />
      <main ref={main} tabIndex={-1}>
        <Screen key={url.pathname} url={url} />
      </main>
      <SignedOut />
      <Toast />
      {[...new Set(GAMES.map(({ Sprites }) => Sprites))].map((Sprites, index) => (
        <Sprites key={index} />
      ))}
    </>
  );
}
