// A match, to play, watch or replay: the same screen at the same address.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';

import type { LiveMatch } from '../client';
import { findGame, otherSide, type Playable } from '../games';
import { playerName } from '../games/describe';
import { useCurrentGame } from '../games/game-choice';
import { climb } from '../matchmaking/grades';
import { isOverDays, isWithPerson } from '../matchmaking/own-matches';
import { noteVisit } from '../matchmaking/redirect';
import { sourceOf } from '../matchmaking/sources';
import { NO_ENGINE } from '../offline/engine';
import type { MatchSource } from '../offline/match-source';
import { currentMatch } from '../state/session';
import { text } from '../text';
import { classes, Placeholder } from '../ui/controls';
import { useChange, useStore, useTitle } from '../ui/hooks';
import { useWakeLock } from '../ui/use-wake-lock';
import { Actions } from './actions';
import { Announcer } from './announcer';
import { Countdown } from './clock';
import { Confirmation } from './confirmation';
import { AwaitingAnswer, Invite, JoinPrompt } from './invitation';
import { MoveList } from './move-list';
import { Result, SetupPicker } from './overlays';
import { PlayerBar } from './player-bar';
import { headline, Status } from './status';
import { type MatchContext, useMatchController } from './use-match-controller';
import { useDeferredResult } from './use-motion';

import './layout.css';
import './panel.css';
import './overlays.css';
import './offers.css';
import './small-screens.css';

/** How long a move that ends the match is seen before the result covers it. */
const LAST_MOVE_MS = 1100;

/** The side nearest the player, unless they flip the board. */
function nearSide(game: Playable, { opponent, side, state, players }: LiveMatch): string {
  // Set-ups are named from the chooser's own seat, so someone who plays both sides changes seats to choose.
  if (opponent === 'self') return (state.phase === 'setup' ? state.to_move : null) ?? game.info.sides[0];
  const offered = state.phase === 'waiting' ? game.info.sides.find((seat) => !players[seat]) : undefined;
  return side ?? offered ?? game.info.sides[0];
}

/** Notes the match, for a new tab to return to until it ends or is left, and for no reload to return to after that. */
function useCurrentMatch(match: LiveMatch): void {
  const { match: id, side, state } = match;
  const engaged = side !== null && state.phase !== 'over' && !isOverDays(match);
  useLayoutEffect(() => {
    if (!engaged) return undefined;
    currentMatch.set({ id });
    return () => currentMatch.value.id === id && currentMatch.set({ id: null });
  }, [id, engaged]);
  const withPerson = engaged && isWithPerson(match);
  useLayoutEffect(() => {
    if (withPerson) noteVisit(id);
  }, [id, withPerson]);
}

/** Only the origins in `frame-ancestors` can be the parent, and a result is public. */
function useResultForParent({ match, game, players, side, result }: LiveMatch): void {
  useEffect(() => {
    if (result && parent !== window) parent.postMessage({ type: 'daeguk:result', match, game, players, side, result }, '*');
  }, [match, result !== null]);
}

/** The result lies over the board only for those who saw the match end, and until they look back at it. */
function useResultCard({ match, controller: { line, view } }: MatchContext): [shown: boolean, hide: () => void] {
  const [stage, setStage] = useState<'hidden' | 'due' | 'shown'>('hidden');
  const hide = () => setStage('hidden');
  useChange(match.result !== null, () => {
    view.show(view.latest);
    setStage(line.tip.state.outcome && !line.tip.last?.motion ? 'due' : 'shown');
  });
  useChange(view.index, () => view.index < view.latest && hide());
  useEffect(() => {
    const timer = stage === 'due' ? setTimeout(() => setStage('shown'), LAST_MOVE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [stage]);
  return [stage === 'shown', hide];
}

function MatchScreen({ game, live, source }: { game: Playable; live: LiveMatch; source: MatchSource }) {
  const controller = useMatchController(game, live, source);
  const match = useDeferredResult(live, controller.view.moving);
  const context = { game, match, controller, source };
  const { phase } = match.state;
  const [flipped, setFlipped] = useState(false);
  const near = nearSide(game, match);
  const bottom = flipped ? otherSide(game, near) : near;
  const [resultShown, hideResult] = useResultCard(context);
  const Waiting = match.to === undefined ? Invite : AwaitingAnswer;

  const title = game.info.sides.map((side) => playerName(match, side)).join(' vs ');
  useTitle(phase === 'over' ? title : headline(context));
  useCurrentMatch(match);
  useCurrentGame(game);
  useResultForParent(match);
  useChange(match.result !== null, () => climb(game, match));
  useWakeLock(phase !== 'over' && !isOverDays(match));

  return (
    <div class="match" style={{ '--aspect': game.aspect }} data-phase={phase} data-seq={match.seq}>
      <h1 class="sr-only">{title}</h1>
      <PlayerBar {...context} side={otherSide(game, bottom)} place="top" />
      <div class={classes('stage', controller.unconfirmed && 'unconfirmed')}>
        {phase === 'waiting' && (match.side === null ? <JoinPrompt {...context} /> : <Waiting {...context} />)}
        {phase === 'setup' && <SetupPicker {...context} />}
        {match.result && resultShown && <Result {...context} result={match.result} onClose={hideResult} />}
        <game.Board
          ply={controller.view.ply}
          bottom={bottom}
          active={controller.canMove}
          premove={controller.premove}
          movingSince={controller.view.movingSince}
          hint={controller.canMove ? (controller.hint?.move ?? null) : null}
          risky={controller.advice.risky}
          onMove={controller.propose}
        />
        {controller.myTurn && match.clock && (
          <Countdown match={match} control={match.clock} side={match.state.to_move ?? ''} />
        )}
        <Announcer {...context} />
      </div>
      <PlayerBar {...context} side={bottom} place="bottom" />
      <Status {...context} />
      <MoveList {...context} />
      <Actions {...context} onFlip={() => setFlipped(!flipped)} />
      <Confirmation {...context} />
    </div>
  );
}

export function MatchPage({ id }: { id: string }) {
  const source = useMemo(() => sourceOf(id), [id]);
  useLayoutEffect(() => source.hold(), [source]);

  const match = useStore(source.match);
  const failure = useStore(source.failure);
  if (failure?.code === NO_ENGINE) return <Placeholder error={failure} retry={() => source.refresh()} />;
  if (!match || failure?.code === 'no-such-match') return <Placeholder error={failure} />;
  const game = findGame(match.game);
  return game ? <MatchScreen game={game} live={match} source={source} /> : <Placeholder error={text().notFound} />;
}
