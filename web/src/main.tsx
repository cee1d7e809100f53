// Starts the page.
import './styles/base.css';
import './styles/controls.css';
import './styles/header.css';
import './styles/pages.css';
import './styles/ranking.css';
import './styles/guide.css';

import { render } from 'preact';

import { App, Crash } from './app';
import { followOwnMatches } from './matchmaking/own-matches';
import { startMatchRedirects } from './matchmaking/redirect';
import { loadResources } from './state/resources';
import { currentUrl, matchPath, navigate } from './state/router';
import { connection, currentMatch } from './state/session';
import { applySettings } from './state/settings';
import { text } from './text';

/** A tab opened at the front page goes to the match that the player is in the middle of. */
function returnToMatch(): void {
  const opened = currentUrl.value;
  if (opened.pathname !== '/') return;
  const stop = connection.welcome.subscribe((welcome) => {
    stop();
    const { id } = currentMatch.value;
    if (id !== null && currentUrl.value === opened && welcome?.matches.includes(id)) navigate(matchPath(id));
  });
}

applySettings();
returnToMatch();
followOwnMatches();
startMatchRedirects();
loadResources().then(
  () => render(<App />, document.body),
  (error: unknown) => {
    render(<Crash message={text().cannotStart} />, document.body);
    reportError(error);
  },
);
