// The buttons of the match.
import { useEffect, useState } from 'preact/hooks';

import { isDrawable } from '../games';
import { Downloads } from '../records/downloads';
import { recordWords } from '../records/words';
import { isLocalMatch, navigate, reviewPath, tournamentPath } from '../state/router';
import { changeSettings, settings } from '../state/settings';
import { text } from '../text';
import { useKeys } from '../ui/hooks';
import { Icon, type IconName } from '../ui/icon';
import { canRematch, useRematch } from './rematch';
import { canReview, isAbortable, type MatchContext, type MatchController } from './use-match-controller';
import { words } from './words';

const REPLAY_STEP_MS = 1100;

interface ActionProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  inactive?: boolean;
  busy?: boolean;
  pressed?: boolean;
}

export function Action({ icon, label, onClick, inactive, busy, pressed }: ActionProps) {
  return (
    <button
      type="button"
      aria-disabled={inactive}
      aria-busy={busy}
      aria-pressed={pressed}
      onClick={inactive ? undefined : onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

function Autoplay({ view: { index, latest, show, moving } }: Pick<MatchController, 'view'>) {
  const t = text().match;
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (index === latest) setRunning(false);
    const timer = running && !moving ? setTimeout(() => show(index + 1), REPLAY_STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, index, moving]);
  const toggle = () => {
    if (!running && index === latest) show(0);
    setRunning(!running);
  };
  return (
    <Action
      icon={running ? 'pause' : 'play'}
      label={running ? t.pause : t.autoplay}
      inactive={latest === 0}
      onClick={toggle}
    />
  );
}

function Save({ game, match }: MatchContext) {
  const [open, setOpen] = useState(false);
  // It is the server that writes records.
  if (game.info.records.length === 0 || match.moves.length === 0 || isLocalMatch(match.match)) return null;
  return (
    <>
      <Action icon="download" label={recordWords().save} onClick={() => setOpen(true)} />
      {open && <Downloads game={game} match={match.match} onClose={() => setOpen(false)} />}
    </>
  );
}

function Rematch(context: MatchContext) {
  return <Action icon="rematch" {...useRematch(context)} />;
}

function PlayerActions(context: MatchContext) {
  const t = text().match;
  const w = words();
  const { game, match, controller } = context;
  const { pass, canMove, canUndo } = controller;
  const helped = match.opponent !== 'friend';
  useKeys((event) => {
    // `code` too, since a Korean keyboard reports the letter as ㅋ.
    const isZ = /^[a-z]$/.test(event.key) ? event.key === 'z' : event.code === 'KeyZ';
    if (!isZ || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    event.preventDefault();
    if (canUndo) controller.undo();
  });
  return (
    <>
      {pass !== null && (
        <Action icon="pass" label={t.pass} inactive={!canMove} onClick={() => controller.propose(pass)} />
      )}
      {!match.tournament && (
        <Action icon="undo" label={helped ? t.undo : w.takeback} inactive={!canUndo} onClick={controller.undo} />
      )}
      {!helped && isDrawable(game, match.rules) && (
        <Action icon="draw" label={w.draw} inactive={!controller.canOfferDraw} onClick={controller.offerDraw} />
      )}
      {helped && (
        <Action icon="hint" label={t.hint} inactive={!canMove} busy={controller.hinting} onClick={controller.askHint} />
      )}
      {helped && <Action icon="restart" label={t.restart} busy={controller.restarting} onClick={controller.restart} />}
      {isAbortable(context) ? (
        <Action icon="close" label={t.cancel} onClick={controller.leave} />
      ) : (
        <Action icon="resign" label={t.resign} onClick={controller.leave} />
      )}
    </>
  );
}

export function Actions({ onFlip, ...context }: MatchContext & { onFlip: () => void }) {
  const t = text();
  const { game, match, controller } = context;
  const { sound } = settings.value;
  const { tournament } = match;
  const over = match.state.phase === 'over';
  return (
    <div class="actions" role="group" aria-label={t.match.actions}>
      {!over && match.side !== null && <PlayerActions {...context} />}
      {tournament ? (
        <Action icon="trophy" label={t.match.toTournament} onClick={() => navigate(tournamentPath(tournament.id))} />
      ) : canRematch(context) ? (
        <Rematch {...context} />
      ) : (
        over && <Action icon="plus" label={t.result.newMatch} onClick={() => navigate('/')} />
      )}
      {over && canReview(context) && (
        <Action icon="graph" label={t.result.review} onClick={() => navigate(reviewPath(match))} />
      )}
      {over && <Autoplay view={controller.view} />}
      {over && <Save {...context} />}
      {!game.symmetric && <Action icon="flip" label={t.match.flip} onClick={onFlip} />}
      <Action
        icon={sound ? 'sound' : 'muted'}
        label={t.match.mute}
        pressed={!sound}
        onClick={() => changeSettings({ sound: !sound })}
      />
    </div>
  );
}
