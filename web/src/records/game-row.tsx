// One game in a list: who played, how it ended, whether it has commentary, and the way to its board.
import type { ComponentChildren } from 'preact';

import type { ListedGame, RecordedGame, RecordFault } from '../client';
import { findGame, type Playable } from '../games';
import { openingName } from '../games/describe';
import { pathWith } from '../state/router';
import { lookUp } from '../text';
import { Link } from '../ui/controls';
import { Icon } from '../ui/icon';
import { endingOf, type Headers, inOneLine, namesIn } from './describe';
import { recordWords } from './words';

import './records.css';

export const hasCommentary = ({ comments = [], variations = [] }: Pick<RecordedGame, 'comments' | 'variations'>) =>
  comments.length + variations.length > 0;

interface GameRowProps {
  game: Playable | undefined;
  headers: Headers;
  plies?: number;
  opening?: string;
  commented: boolean;
  to: string | null;
  mark?: ComponentChildren;
  children?: ComponentChildren;
}

export function GameRow({ game, headers, plies, opening, commented, to, mark, children }: GameRowProps) {
  const t = recordWords();
  const { event, round, date } = headers;
  const names = game && namesIn(game, headers);
  const ending = game ? endingOf(game, headers) : [];
  const length = plies !== undefined && t.moves(plies);
  const content = (
    <>
      {mark}
      <p>
        <strong>{names?.map((name, index) => [index > 0 && ' vs ', <bdi key={index}>{name}</bdi>]) ?? t.otherGame}</strong>
        <small>{inOneLine([...ending, length, event, round, date, game && opening && openingName(game, opening)])}</small>
        {children}
      </p>
      {commented && <span class="tag">{t.commented}</span>}
      {to && <Icon name="next" />}
    </>
  );
  return <li>{to ? <Link to={to}>{content}</Link> : <div>{content}</div>}</li>;
}

/** Of the library or the explorer. It opens at the position that was asked for. */
export function ListedGameRow({ listed }: { listed: ListedGame }) {
  const { id, match, ply, plies, opening, commented } = listed;
  const to = pathWith('/analysis', { library: id, match, at: ply });
  return <GameRow game={findGame(listed.game)} headers={listed} {...{ plies, opening, commented, to }} />;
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

/** Of the open file, with what is wrong with it. */
export function FileGameRow({ record, number }: { record: RecordedGame; number: number }) {
  const { moves, error, warnings = [] } = record;
  const game = findGame(record.game ?? '');
  return (
    <GameRow
      game={game}
      headers={record}
      plies={error ? undefined : moves.length}
      commented={hasCommentary(record)}
      to={game && record.position !== null ? pathWith('/analysis', { record: number }) : null}
      mark={<span class={error ? 'mark lost' : 'mark'}>{number}</span>}
    >
      {error && <Fault game={game} fault={error} playable={moves.length} />}
      {warnings.map(({ code, message, text }) => (
        <span key={code} class="warning">
          {lookUp(recordWords().warnings, code)?.(text, moves.length) ?? message}
        </span>
      ))}
    </GameRow>
  );
}
