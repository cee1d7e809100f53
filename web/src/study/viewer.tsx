// A line of play to step through, laid out like a match. A review and a solution are both shown in it.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

import type { GivenLine } from '../client';
import { otherSide, type Playable } from '../games';
import { sideName } from '../games/describe';
import { useCurrentGame } from '../games/game-choice';
import { Action } from '../match/actions';
import { MoveList } from '../match/move-list';
import { Line } from '../rules/line';
import { rules } from '../state/resources';
import { navigate } from '../state/router';
import { text } from '../text';
import { classes } from '../ui/controls';
import { useTitle } from '../ui/hooks';
import { editorPath } from './paths';
import { PlayOn } from './play-on';
import { words } from './words';

/** The line, and which of its positions is in view: at first, the start. */
export function useReplay({ moves, ...start }: GivenLine) {
  const line = useMemo(() => new Line(rules.open(start)), [start.game, start.rules, start.position]);
  useEffect(() => () => line.close(), [line]);
  line.follow(moves);
  const [index, setIndex] = useState(0);
  const latest = moves.length;
  const show = (wanted: number) => setIndex(Math.min(Math.max(wanted, 0), latest));
  return { line, ruleSet: start.rules, view: { index, latest, ply: line.plies[index] ?? line.tip, show } };
}

export type Replay = ReturnType<typeof useReplay>;

interface ViewerProps {
  game: Playable;
  replay: Replay;
  title: string;
  /** The side drawn nearest the player, unless they flip the board. */
  near: string;
  nameOf?: (side: string) => string;
  /** Beside a side's name. */
  aside?: (side: string) => ComponentChildren;
  /** After a move in the list, by the number of moves before it. */
  note?: (before: number) => ComponentChildren;
  /** `instead` is a move that should have been played in place of the last. */
  arrow?: { move: string; instead: boolean } | null;
  /** What is said of the position in view. */
  children: ComponentChildren;
}

export function Viewer({ game, replay, title, near, nameOf, aside, note, arrow, children }: ViewerProps) {
  const t = words();
  const { ply } = replay.view;
  const { position, to_move } = ply.state;
  const startPosition = { game: game.name, rules: replay.ruleSet, position };
  const [flipped, setFlipped] = useState(false);
  const [playingOn, setPlayingOn] = useState(false);
  const bottom = flipped ? otherSide(game, near) : near;
  useTitle(title);
  useCurrentGame(game);

  const bar = (side: string, place: string) => {
    const sideLabel = sideName(game, side);
    const name = nameOf?.(side) ?? sideLabel;
    return (
      <section class={classes('player', place, to_move === side && 'to-move')} aria-label={sideLabel} data-side={side}>
        <game.SideMark side={side} />
        <div class="identity">
          <p class="name">
            <bdi>{name}</bdi>
            {name !== sideLabel && <small>{sideLabel}</small>}
          </p>
          <game.Tally state={ply.state} side={side} />
        </div>
        {aside?.(side)}
      </section>
    );
  };

  return (
    <div class="match study" style={{ '--aspect': game.aspect }} data-phase="over">
      <h1 class="sr-only">{title}</h1>
      {bar(otherSide(game, bottom), 'top')}
      <div class={classes('stage', arrow?.instead && 'instead')}>
        <game.Board ply={ply} bottom={bottom} active={false} hint={arrow?.move ?? null} risky={[]} onMove={() => {}} />
      </div>
      {bar(bottom, 'bottom')}
      <div class="status">{children}</div>
      <MoveList game={game} controller={replay} note={note} />
      <div class="actions" role="group" aria-label={t.actions}>
        <Action icon="ai" label={t.playOn.action} onClick={() => setPlayingOn(true)} />
        {game.editing && <Action icon="edit" label={t.edit} onClick={() => navigate(editorPath(startPosition))} />}
        <Action icon="flip" label={text().match.flip} onClick={() => setFlipped(!flipped)} />
      </div>
      {playingOn && <PlayOn game={game} startPosition={startPosition} onClose={() => setPlayingOn(false)} />}
    </div>
  );
}
