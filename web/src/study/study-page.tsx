// Studying a game: a review, the board editor or the mate solver, as the address says.
import { findGame, gameAt, type Playable } from '../games';
import { playerName, sideName } from '../games/describe';
import { GameChoice } from '../games/game-choice';
import { api, nickname } from '../state/session';
import { text } from '../text';
import { Placeholder } from '../ui/controls';
import { useLoad } from '../ui/hooks';
import { Editor } from './editor';
import { Review } from './review';
import { Solver } from './solver';
import { validateLine } from './validate';
import { words } from './words';

import './study.css';

function MatchReview({ id }: { id: string }) {
  const { value: match, error, retry } = useLoad(() => api.match(id), [id]);
  if (!match) return <Placeholder error={error} retry={retry} />;
  const game = findGame(match.game);
  if (!game) return <Placeholder error={text().notFound} />;
  if (!match.result) return <Placeholder error={text().refusals['match-in-play']} retry={retry} />;
  const { rules, position, moves, players, opponent } = match;
  const mine = opponent === 'self' ? undefined : game.info.sides.find((side) => players[side] === nickname.value);
  return (
    <Review
      game={game}
      given={{ game: game.name, rules, position, moves }}
      match={id}
      nameOf={(side) => playerName(match, side)}
      near={mine}
    />
  );
}

function GivenStudy({ game, query }: { game: Playable; query: URLSearchParams }) {
  const rules = query.get('rules') ?? game.info.default_rules;
  const moves = query.get('moves')?.match(/\S+/g) ?? [];
  const given = validateLine(game, { game: game.name, rules, position: query.get('position') ?? undefined }, moves);
  if (typeof given === 'string') return <Placeholder error={given} />;
  if (query.has('solve')) {
    return <Solver game={game} given={given} allowed={query.get('solve') === 'checks' ? 'checks' : 'any'} />;
  }
  const nameOf = (side: string) => query.get(side) ?? sideName(game, side);
  return <Review game={game} given={given} nameOf={nameOf} title={query.get('title') ?? undefined} />;
}

export function StudyPage({ url }: { url: URL }) {
  const query = url.searchParams;
  const match = query.get('match');
  if (match !== null) return <MatchReview key={match} id={match} />;
  const game = gameAt(url);
  if (query.has('moves') || query.has('solve')) {
    if (game.name !== (query.get('game') ?? game.name)) return <Placeholder error={text().notFound} />;
    return <GivenStudy key={url.search} game={game} query={query} />;
  }
  return (
    <>
      <GameChoice game={game} />
      {game.editing ? (
        <Editor key={game.name} game={game} editing={game.editing} query={query} />
      ) : (
        <Placeholder error={words().noEditor(game.words().name)} />
      )}
    </>
  );
}
