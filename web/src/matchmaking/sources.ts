// The source of any match, by its id.
import { isRefusal } from '../client';
import { prefetchEngine } from '../offline/engine';
import { LocalSource } from '../offline/local-source';
import type { MatchSource } from '../offline/match-source';
import { isLocalMatch } from '../state/router';
import { connection } from '../state/session';
import { followMatch, holdOnScreen } from './own-matches';
import { sendMove } from './unsent-moves';

function serverSource(match: string): MatchSource {
  const feed = followMatch(match);
  return {
    match: feed.match,
    failure: feed.failure,
    greeting: feed.greeting,
    refresh: () => feed.refresh(),
    hold: () => holdOnScreen(feed),
    chooseSetup: (setup) => connection.request('setup', { match, setup }),
    move(move) {
      sendMove(feed, move);
      // Whoever plays the AI now will want it when there is no connection.
      if (feed.match.value?.opponent === 'ai') prefetchEngine();
    },
    takeBack: (turn) => connection.request('takeback', { match, turn }),
    async hint() {
      try {
        return await connection.request('hint', { match });
      } catch (error) {
        if (isRefusal(error, 'stale-turn')) return null;
        throw error;
      }
    },
    end: (how) => connection.urgent(how, { match }),
  };
}

export const sourceOf = (id: string): MatchSource => (isLocalMatch(id) ? new LocalSource(id) : serverSource(id));
