// A match as the player handles it: the line on the board, the move in view, and what can be done now.
import { useEffect, useMemo, useState } from 'preact/hooks';

import type { LiveMatch, Outcome } from '../client';
import type { Playable } from '../games';
import type { Advice } from '../games/game';
import { playAgain } from '../matchmaking/create';
import type { Ending, Hint, MatchSource } from '../offline/match-source';
import { Line, type Ply } from '../rules/line';
import { rules } from '../state/resources';
import { connection } from '../state/session';
import { settings } from '../state/settings';
import { text } from '../text';
import { useTask } from '../ui/hooks';
import { showRefusal } from '../ui/toast';
import { acceptHelp, helpCostsTheWin } from './help';
import { useMotion } from './use-motion';
import { usePremove } from './use-premove';
import { useSetupTimeout } from './use-setup-timeout';
import { useUnconfirmed } from './use-unconfirmed';
import { words } from './words';

const NO_ADVICE: Advice = { notice: null, risky: [], final: new Map() };
const OBJECTION_MS = 4000;

type Help = 'hint' | 'undo';

/**
 * Something that cannot be taken back, waiting for the player to confirm it. `request` is fixed when the question is
 * asked, so that a yes to cancelling never resigns.
 */
export type PendingConfirmation =
  | { kind: 'leave' | 'restart'; request: Ending }
  | { kind: 'final'; move: string; outcome: Outcome }
  | { kind: 'doubtful'; move: string; why: string }
  | { kind: 'help'; help: Help };

/** State that holds only for as long as `scope` stays the same. */
function useScoped<T>(scope: unknown): [T | null, (value: T | null) => void] {
  const [held, setHeld] = useState<{ scope: unknown; value: T | null } | null>(null);
  return [held && held.scope === scope ? held.value : null, (value) => setHeld({ scope, value })];
}

function useLine({ game, rules: ruleSet, position, state, moves, pending }: LiveMatch): Line {
  const start = state.phase === 'waiting' || state.phase === 'setup' ? state.position : position;
  const line = useMemo(() => new Line(rules.open({ game, rules: ruleSet, position: start })), [game, ruleSet, start]);
  useEffect(() => () => line.close(), [line]);
  line.follow(pending === null ? moves : [...moves, pending]);
  return line;
}

/** Which ply is in view. Unless the player has stepped back, it follows the latest. */
function useView(line: Line) {
  const [chosen, setChosen] = useState<number | null>(null);
  const latest = line.plies.length - 1;
  const index = Math.min(chosen ?? latest, latest);
  const ply: Ply = line.plies[index] ?? line.tip;
  const show = (wanted: number) => setChosen(wanted >= latest ? null : Math.max(wanted, 0));
  const movingSince = useMotion(ply);
  const moving = movingSince !== null;
  // The last state in which everything stood still.
  const atRest = (moving ? ply.last?.before : null) ?? ply.state;
  return { index, latest, ply, show, movingSince, moving, atRest };
}

export function useMatchController(game: Playable, match: LiveMatch, source: MatchSource) {
  const { state, side, opponent, pending, match: id } = match;
  const line = useLine(match);
  const view = useView(line);
  const { tip } = line;

  const playing = state.phase === 'playing';
  const isMine = (who: string | null) => side !== null && who !== null && (opponent === 'self' || who === side);
  const myTurn = playing && pending === null && isMine(state.to_move) && !(view.moving && view.ply === tip);
  const canMove = myTurn && view.ply === tip;

  const advice = useMemo(
    () => (playing && !tip.state.outcome ? game.advise(line) : NO_ADVICE),
    [tip, playing, settings.value.language],
  );
  const [hint, setHint] = useScoped<Hint>(tip);
  const [objection, setObjection] = useScoped<string>(tip);
  const [aboutMove, askAboutMove] = useScoped<PendingConfirmation>(playing && state.turn);
  const [aboutLeaving, askAboutLeaving] = useScoped<PendingConfirmation>(state.phase === 'over');
  const [hinting, runHint] = useTask();
  const [restarting, runRestart] = useTask();
  const unconfirmed = useUnconfirmed(match);
  const { defaulted, noteChosen } = useSetupTimeout(game, match, isMine);
  const [, runRequest] = useTask({ 'not-allowed': words().oncePerTurn });

  useEffect(() => {
    const timer = objection === null ? undefined : setTimeout(() => setObjection(null), OBJECTION_MS);
    return () => clearTimeout(timer);
  }, [objection]);

  const pass = game.pass(tip.state);
  const send = (move: string) => {
    view.show(view.latest);
    source.move(move);
  };

  function propose(move: string) {
    if (!canMove) return;
    const why = line.objection(move);
    const [outcome, doubt] = [advice.final.get(move), advice.doubtful?.get(move)];
    setObjection(why === null ? null : game.explain(why));
    if (why !== null) return;
    if (outcome) askAboutMove({ kind: 'final', move, outcome });
    else if (doubt) askAboutMove({ kind: 'doubtful', move, why: doubt });
    else send(move);
  }

  const waiting = playing && opponent !== 'self' && tip.state.to_move !== side && !tip.state.outcome;
  const premove = usePremove({
    tip,
    waitingSide: game.premoves && waiting && view.ply === tip ? side : null,
    due: myTurn,
    // A move that would have had a warning is left for the player to make with their eyes open.
    play(move) {
      if (line.objection(move) === null && !advice.risky.includes(move) && !advice.final.has(move)) send(move);
      else setObjection(words().premove.dropped);
    },
  });

  const helpers: Record<Help, () => void> = {
    hint: () => runHint(() => source.hint().then(setHint)),
    undo() {
      view.show(view.latest);
      runRequest(() => source.takeBack(state.turn));
    },
  };
  const askForHelp = (help: Help) => (helpCostsTheWin(match) ? askAboutMove({ kind: 'help', help }) : helpers[help]());

  // Between two people either may ask at any time, to take back their own last move.
  const mayAsk = playing && pending === null && !view.moving && state.offer === null;
  const undone = opponent === 'self' || state.to_move !== side ? 1 : 2;

  const askToEnd = (kind: 'leave' | 'restart') =>
    askAboutLeaving({ kind, request: isAbortable({ match }) ? 'abort' : 'resign' });
  const end = (request: Ending) =>
    source.end(request).catch((error: unknown) => showRefusal(error, { 'not-allowed': text().confirm.tooLateToCancel }));
  const confirmation = aboutLeaving ?? aboutMove;
  function answer(yes: boolean) {
    askAboutMove(null);
    askAboutLeaving(null);
    if (!yes || !confirmation) return;
    if ('move' in confirmation) {
      send(confirmation.move);
    } else if (confirmation.kind === 'help') {
      acceptHelp(id);
      helpers[confirmation.help]();
    } else if (confirmation.kind === 'leave') {
      void end(confirmation.request);
    } else {
      // In this order, a player who is refused a new match still has the old one.
      runRestart(() => playAgain(game, match).then(() => end(confirmation.request)));
    }
  }

  return {
    line,
    view,
    advice,
    myTurn,
    canMove,
    isMine,
    pass,
    hint,
    hinting,
    restarting,
    unconfirmed,
    objection,
    confirmation,
    premove,
    defaulted,
    propose,
    answer,
    chooseSetup: (setup: string) => source.chooseSetup(setup).then(() => noteChosen(state.to_move ?? '')),
    canUndo: (opponent === 'friend' ? mayAsk && !match.tournament : myTurn) && match.moves.length >= undone,
    undo: () => askForHelp('undo'),
    canOfferDraw: mayAsk && state.turn >= 2,
    offerDraw: () => runRequest(() => connection.request('draw', { match: id, turn: state.turn })),
    askHint: () => askForHelp('hint'),
    leave: () => askToEnd('leave'),
    restart: () => askToEnd('restart'),
  };
}

export type MatchController = ReturnType<typeof useMatchController>;

/** What most parts of the match screen are given. */
export interface MatchContext {
  game: Playable;
  match: LiveMatch;
  controller: MatchController;
  source: MatchSource;
}

/** The one side that is the player's; null for a spectator, and for someone who plays both. */
export const seatOf = (match: LiveMatch) => (match.opponent === 'self' ? null : match.side);

export const canReview = ({ game, match }: Pick<MatchContext, 'game' | 'match'>) =>
  game.info.review && match.moves.length > 0;

/** Until both sides have moved, a match can be cancelled, unless it is a tournament's. A takeback does not bring that time back. */
export const isAbortable = ({ match }: Pick<MatchContext, 'match'>) => match.state.turn < 2 && !match.tournament;
