// A player's record and rating in each game, and their matches.
import { useState } from 'preact/hooks';

import type { HeadToHead, Profile, Standing } from '../client';
import { findGame, gameAt, gamePath, type Playable, playableGames } from '../games';
import { GameEmblem } from '../games/game-choice';
import { ChallengeDialog } from '../lobby/challenge-dialog';
import { words as lobbyWords } from '../lobby/words';
import { currentUrl } from '../state/router';
import { api, connection } from '../state/session';
import { text } from '../text';
import { Choice, Link, Placeholder } from '../ui/controls';
import { useLoad, useStore, useTitle } from '../ui/hooks';
import { RatingBadge } from '../ui/rating';
import { MatchHistory } from './history';
import { winRate } from './ranking';
import { RatingGraph } from './rating-graph';

import './player.css';

interface GameStatsProps {
  game: Playable;
  standing: Standing;
  nickname: string;
  /** The visitor's record against this player. */
  mine: HeadToHead['games'][string];
}

function GameStats({ game, standing, nickname, mine }: GameStatsProps) {
  const t = text().ranking;
  const { rank, wins, losses, draws } = standing;
  const figures = [
    [t.rank, rank ?? '–'],
    [t.wins, wins],
    [t.losses, losses],
    ...(draws > 0 ? [[t.draws, draws]] : []),
    [t.rate, winRate(standing)],
  ];
  return (
    <section>
      <header class="game-heading">
        <GameEmblem game={game} />
        <h2>
          <Link to={gamePath('/ranking', game)}>{game.words().name}</Link>
        </h2>
        <RatingBadge rating={standing.rating} />
      </header>
      <dl class="card record">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {standing.rating && <RatingGraph nickname={nickname} game={game.name} />}
      {mine && <p class="note rivalry">{text().player.againstYou(mine.wins, mine.losses, mine.draws)}</p>}
    </section>
  );
}

function ChallengeButton({ profile }: { profile: Profile }) {
  const [game, setGame] = useState<Playable>();
  return (
    <>
      <button type="button" class="button small primary" onClick={() => setGame(gameAt(currentUrl.value))}>
        {lobbyWords().challenge}
      </button>
      {game && (
        <ChallengeDialog game={game} to={profile} onClose={() => setGame(undefined)}>
          <Choice
            label={text().player.game}
            options={playableGames().map(({ name }) => name)}
            value={game.name}
            show={(name) => findGame(name)?.words().name}
            onChange={(name) => setGame(findGame(name))}
          />
        </ChallengeDialog>
      )}
    </>
  );
}

export function PlayerPage({ nickname }: { nickname: string }) {
  const { value: profile, ...loading } = useLoad(() => api.player(nickname), [nickname]);
  const visitor = useStore(connection.welcome)?.nickname;
  const me = profile && visitor && visitor !== profile.nickname ? visitor : undefined;
  const { value: rivalry } = useLoad(async () => (me === undefined ? null : api.headToHead(me, nickname)), [me]);
  useTitle(profile?.nickname ?? text().ranking.player);
  if (!profile) return <Placeholder {...loading} />;
  return (
    <div class="page">
      <div class="player-title">
        <h1>
          <bdi>{profile.nickname}</bdi>
        </h1>
        {profile.bot && <span class="tag">{text().bot}</span>}
        {visitor !== profile.nickname && <ChallengeButton profile={profile} />}
      </div>
      <div class="game-records">
        {Object.entries(profile.games).map(([name, standing]) => {
          const game = findGame(name);
          if (!game || !standing || standing.wins + standing.losses + standing.draws === 0) return null;
          return <GameStats key={name} {...{ game, standing, nickname }} mine={rivalry?.games[name]} />;
        })}
      </div>
      <section>
        <h2>{text().player.recent}</h2>
        <MatchHistory profile={profile} me={me} />
      </section>
    </div>
  );
}
