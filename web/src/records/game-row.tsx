// One game of a file: who played, how it ended, what is wrong with it, and the way to its review.
import type { RecordedGame, RecordFault } from '../client';
import { findGame, type Playable } from '../games';
import { reasonName, sideName, resultText } from '../games/describe';
import { lookUp } from '../text';
import { Link } from '../ui/controls';
import { Icon } from '../ui/icon';
import { recordWords } from './words';

function studyPath(game: Playable, { rules, position, moves, players, event }: RecordedGame): string | null {
  if (rules === null || position === null) return null;
  const query = new URLSearchParams({ game: game.name, rules, position, moves: moves.join(' ') });
  // A header may be long, and an address may not.
  const add = (key: string, value?: string | null) => value && query.set(key, value.slice(0, 60));
  for (const side of game.info.sides) add(side, players?.[side]);
  add('title', event);
  return `/study?${query.toString()}`;
}

function ending(game: Playable, { winner, reason = '' }: RecordedGame): string[] {
  if (winner === undefined) return [];
  const why = lookUp(recordWords().reasons, reason) ?? reasonName(game, { winner, reason });
  return [resultText(game, { winner, reason }), why];
}

function Fault({ game, fault, playable }: { game: Playable | undefined; fault: RecordFault; playable: number }) {
  const t = recordWords();
  const cause = lookUp(t.faults, fault.code) ?? game?.explain(fault.message) ?? fault.message;
  return (
    <span class="fault">
      {fault.ply === null ? t.atHeader(fault.line) : t.atMove(fault.ply, fault.line)} <code>{fault.text}</code>
      <br />
      {cause} {playable > 0 && t.opensUpTo(playable)}
    </span>
  );
}

function Warnings({ record: { warnings = [], moves } }: { record: RecordedGame }) {
  const words = recordWords().warnings;
  return (
    <>
      {warnings.map(({ code, message, text }) => (
        <span key={code} class="warning">
          {lookUp(words, code)?.(text, moves.length) ?? message}
        </span>
      ))}
    </>
  );
}

export function GameRow({ record, number }: { record: RecordedGame; number: number }) {
  const t = recordWords();
  const { players, moves, error, event, round, date } = record;
  const game = findGame(record.game ?? '');
  const names = game?.info.sides.map((side) => players?.[side] ?? sideName(game, side));
  const facts = [...(game ? ending(game, record) : []), !error && t.moves(moves.length), event, round, date];
  const path = game && studyPath(game, record);
  const content = (
    <>
      <span class={error ? 'mark lost' : 'mark'}>{number}</span>
      <p>
        <strong>{names?.map((name, index) => [index > 0 && ' vs ', <bdi key={index}>{name}</bdi>]) ?? t.otherGame}</strong>
        <small>{facts.filter(Boolean).join(' · ')}</small>
        {error && <Fault game={game} fault={error} playable={moves.length} />}
        <Warnings record={record} />
      </p>
      {path && <Icon name="next" />}
    </>
  );
  return <li>{path ? <Link to={path}>{content}</Link> : <div>{content}</div>}</li>;
}
