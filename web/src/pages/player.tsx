// A player's record in each game, and their recent matches, each a link to its replay.
import type { Profile, Standing } from '../client';
import { findGame, gamePath, otherSide, type Playable } from '../games';
import { playerName, ratingModeName, reasonName } from '../games/describe';
import { GameEmblem } from '../games/game-choice';
import { matchPath } from '../state/router';
import { api } from '../state/session';
import { settings } from '../state/settings';
import { text } from '../text';
import { Link, Placeholder } from '../ui/controls';
import { useLoad, useTitle } from '../ui/hooks';
import { RatingBadge, RatingDiff } from '../ui/rating';
import { winRate } from './ranking';

function GameStats({ game, standing }: { game: Playable; standing: Standing }) {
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
    </section>
  );
}

function PastMatch({ match }: { match: Profile['matches'][number] }) {
  const { player: t, home } = text();
  const game = findGame(match.game);
  const { result, side } = match;
  if (!game || !result) return null;
  const practice = match.opponent === 'self';
  const mark = practice ? 'practice' : result.winner === null ? 'drawn' : result.winner === side ? 'won' : 'lost';
  const date = new Date(match.created_at);
  const thisYear = date.getFullYear() === new Date().getFullYear();
  const when = date.toLocaleString(settings.value.language, {
    month: 'short',
    day: 'numeric',
    year: thisYear ? undefined : 'numeric',
  });
  const uncounted = match.casual ? ratingModeName(true) : !result.counted && t.uncounted;
  const facts = [game.words().name, reasonName(game, result), uncounted, when];
  return (
    <li>
      <Link to={matchPath(match.match)}>
        <span class={`mark ${mark}`}>{t.marks[mark]}</span>
        <p>
          <strong>{practice ? home.modes.self : t.versus(playerName(match, otherSide(game, side)))}</strong>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </p>
        <RatingDiff change={result.rating_changes?.[side]} />
        <game.SideMark side={side} />
      </Link>
    </li>
  );
}

export function PlayerPage({ nickname }: { nickname: string }) {
  const t = text().player;
  const { value: profile, ...loading } = useLoad(() => api.player(nickname), [nickname]);
  useTitle(profile?.nickname ?? text().ranking.player);
  if (!profile) return <Placeholder {...loading} />;
  return (
    <div class="page">
      <h1>
        <bdi>{profile.nickname}</bdi>
      </h1>
      <div class="game-records">
        {Object.entries(profile.games).map(([name, standing]) => {
          const game = findGame(name);
          const played = standing && standing.wins + standing.losses + standing.draws > 0;
          return game && played && <GameStats key={name} game={game} standing={standing} />;
        })}
      </div>
      <section>
        <h2>{t.recent}</h2>
        {profile.matches.length === 0 ? (
          <p class="card placeholder">{t.none}</p>
        ) : (
          <ul class="card rows">
            {profile.matches.map((match) => (
              <PastMatch key={match.match} match={match} />
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}
