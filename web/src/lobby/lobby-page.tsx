// One game's lobby: quick pairing, the open challenges, and the matches to watch.
import { useLayoutEffect, useState } from 'preact/hooks';

import { Nickname } from '../account/nickname';
import { type Listing, LobbyFeed } from '../client';
import type { Playable } from '../games';
import { playerName, terms } from '../games/describe';
import { matchPath } from '../state/router';
import { connection } from '../state/session';
import { Link, Placeholder } from '../ui/controls';
import { useStore, useTitle } from '../ui/hooks';
import { RatingBadge } from '../ui/rating';
import { SpectatorCount } from '../ui/spectator-count';
import { Bots } from './bots';
import { Challenges } from './challenges';
import { Pairing } from './pairing';
import { words } from './words';

import './lobby.css';

function LiveMatchRow({ game, match }: { game: Playable; match: Listing }) {
  return (
    <li>
      <Link to={matchPath(match.match)}>
        <div>
          {game.info.sides.map((side) => (
            <p key={side} class="name">
              <game.SideMark side={side} />
              <bdi>{playerName(match, side)}</bdi> <RatingBadge rating={match.ratings[side]} />
            </p>
          ))}
          <p class="note">{terms(game, match)}</p>
        </div>
        <SpectatorCount count={match.watchers} />
      </Link>
    </li>
  );
}

function LiveMatches({ game, matches }: { game: Playable; matches: readonly Listing[] }) {
  const w = words();
  return (
    <section class="live-matches">
      <header>
        <h2>{w.live}</h2>
      </header>
      {matches.length === 0 ? (
        <p class="card placeholder">{w.noMatches}</p>
      ) : (
        <ul class="card rows">
          {matches.map((match) => (
            <LiveMatchRow key={match.match} game={game} match={match} />
          ))}
        </ul>
      )}
    </section>
  );
}

function LobbyView({ game, feed }: { game: Playable; feed: LobbyFeed }) {
  const lobby = useStore(feed.lobby);
  const failure = useStore(feed.failure);
  if (!lobby) return <Placeholder error={failure} retry={() => feed.refresh()} />;
  return (
    <div class="lobby">
      <h1 class="sr-only">{`${game.words().name} · ${words().title}`}</h1>
      <Pairing game={game} seeks={lobby.seeks} />
      <div class="listings">
        <Challenges game={game} challenges={lobby.challenges} />
        <Bots game={game} />
        <LiveMatches game={game} matches={lobby.matches} />
      </div>
      <Nickname />
    </div>
  );
}

export function LobbyPage({ game }: { game: Playable }) {
  useTitle(words().title);
  const [feed, setFeed] = useState<LobbyFeed | null>(null);
  // Not while rendering: the last game's page must leave its lobby before this one enters.
  useLayoutEffect(() => {
    const opened = new LobbyFeed(connection, game.name, { changes: true });
    setFeed(opened);
    return () => opened.close();
  }, [game.name]);
  return feed && <LobbyView game={game} feed={feed} />;
}
