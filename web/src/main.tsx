// Starts the page.
import './styles/base.css';
import './styles/controls.css';
import './styles/header.css';
import './styles/pages.css';
import './styles/ranking.css';
import './styles/guide.css';

import { render } from 'preact';

import { followHostLink } from './account/host-link';
import { App, Crash } from './app';
import { followOwnMatches } from './matchmaking/own-matches';
import { startMatchRedirects } from './matchmaking/redirect';
import { enableOffline } from './offline/install';
import { findLocalMatch } from './offline/local-matches';
import { loadResources } from './state/resources';
import { currentUrl, matchPath, navigate } from './state/router';
import { connection, currentMatch } from './state/session';
import { applySettings } from './state/settings';
import { EMBEDDED } from './state/site';
import { text } from './text';
import { ignoreDoubleTaps } from './ui/double-tap';

/** A tab opened at the front page goes to the match that the player is in the middle of, unless it names a game. */
function returnToMatch(): void {
  const opened = currentUrl.value;
  const { id } = currentMatch.value;
  if (id === null || opened.pathname !== '/' || opened.searchParams.has('game')) return;
  if (findLocalMatch(id)?.ended === null) navigate(matchPath(id));
  const stop = connection.welcome.subscribe((welcome) => {
    stop();
    if (currentUrl.value === opened && welcome?.matches.includes(id)) navigate(matchPath(id));
  });
}

applySettings();
document.documentElement.classList.toggle('embedded', EMBEDDED);
addEventListener('hashchange', () => void followHostLink());
ignoreDoubleTaps();
returnToMatch();
followOwnMatches();
startMatchRedirects();
Promise.all([loadResources(), followHostLink()]).then(
  () => {
    render(<App />, document.body);
    enableOffline();
  },
  (error: unknown) => {
    render(<Crash message={text().cannotStart} />, document.body);
    reportError(error);
  },
);
