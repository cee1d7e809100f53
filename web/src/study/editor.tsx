// The board editor: set up any position, then analyse it, play on from it or have it solved.
import { useEffect, useId, useState } from 'preact/hooks';

import { otherSide, type Playable } from '../games';
import { rulesName, sideName } from '../games/describe';
import type { Editing } from '../games/editing';
import { Action } from '../match/actions';
import { rules as rulesModule } from '../state/resources';
import { navigate } from '../state/router';
import { oneOf } from '../state/storage';
import { text } from '../text';
import { Choice, Dialog } from '../ui/controls';
import { useTitle } from '../ui/hooks';
import { ShareLink } from '../ui/share-link';
import { analysisPath, editorPath, type SolverMode, type StartPosition, solverPath } from './paths';
import { PlayOn } from './play-on';
import { validatePosition } from './validate';
import { words } from './words';

import './editor.css';

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_AFTER_MS = 400;
const SOLVER_MODES: readonly SolverMode[] = ['checks', 'any'];

interface EditorProps {
  game: Playable;
  editing: Editing;
  query: URLSearchParams;
}

/** `written` is the position as text, which may be half typed. `drawn` is the last that made a board. */
function useDraft({ game, editing, query }: EditorProps) {
  const usual = () => rulesModule.look({ game: game.name, rules: game.info.default_rules }).position;
  const [draft, setDraft] = useState(() => {
    const written = query.get('position') ?? usual();
    return { written, drawn: editing.read(written) ?? editing.cleared };
  });
  const [earlier, setEarlier] = useState<readonly (typeof draft)[]>([]);
  function write(written: string) {
    if (written === draft.written) return;
    // Undo goes back a board at a time, not a letter.
    if (editing.read(draft.written) !== null) setEarlier([...earlier, draft]);
    setDraft({ written, drawn: editing.read(written) ?? draft.drawn });
  }
  function undo() {
    setDraft(earlier.at(-1) ?? draft);
    setEarlier(earlier.slice(0, -1));
  }
  return { ...draft, write, reset: () => write(usual()), undo, canUndo: earlier.length > 0 };
}

interface FieldProps {
  value: string;
  invalid: boolean;
  onInput: (to: string) => void;
}

function PositionField({ value, invalid, onInput }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{words().editor.notation}</label>
      <input
        id={id}
        type="text"
        value={value}
        aria-invalid={invalid}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}

/** What can be done with a position that is in order. */
function PositionActions({
  game,
  startPosition,
  ready,
}: {
  game: Playable;
  startPosition: StartPosition;
  ready: boolean;
}) {
  const t = words();
  const [allowed, allow] = useState<SolverMode>('checks');
  const [playingOn, setPlayingOn] = useState(false);
  const button = (label: string, variant: string, use: () => void) => {
    const onClick = () => {
      navigate(editorPath(startPosition), { replace: true }); // So that Back comes to this very position.
      use();
    };
    return (
      <button type="button" class={variant} aria-disabled={!ready} onClick={ready ? onClick : undefined}>
        {label}
      </button>
    );
  };
  return (
    <>
      {game.info.solver && (
        <Choice
          label={t.solver.moves}
          options={SOLVER_MODES}
          value={allowed}
          show={(moves) => t.solver.allowed[moves]}
          onChange={allow}
        />
      )}
      <div class="buttons">
        {game.info.solver && button(t.solver.action, 'button', () => navigate(solverPath(startPosition, allowed)))}
        {button(t.analyse, 'button', () => navigate(analysisPath(startPosition)))}
        {button(t.playOn.action, 'button primary', () => setPlayingOn(true))}
      </div>
      {playingOn && <PlayOn game={game} startPosition={startPosition} onClose={() => setPlayingOn(false)} />}
    </>
  );
}

export function Editor(props: EditorProps) {
  const t = words().editor;
  const { game, editing, query } = props;
  const { info } = game;
  const { written, drawn, write, reset, undo, canUndo } = useDraft(props);
  const [rules, setRules] = useState(oneOf(query.get('rules'), info.rules, info.default_rules));
  const [tool, setTool] = useState<string | null>(null);
  const [bottom, setBottom] = useState(info.sides[0]);
  const startPosition = { game: game.name, rules, position: written };
  const state = validatePosition(game, startPosition);
  const error = typeof state === 'string' ? state : null;
  const accepts = (name: string) => typeof validatePosition(game, { ...startPosition, rules: name }) !== 'string';
  const otherRules = error === null ? undefined : info.rules.find(accepts);
  const [sharing, setSharing] = useState(false);
  useTitle(t.title);
  useEffect(() => {
    const timer = setTimeout(() => navigate(editorPath(startPosition), { replace: true }), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [written, rules, query.toString()]);

  return (
    <div class="editor" style={{ '--aspect': game.aspect }}>
      <h1 class="sr-only">{t.title}</h1>
      <div class="stage">
        <editing.Board position={drawn} bottom={bottom} tool={tool} onChange={write} />
      </div>
      <div class="card controls">
        <editing.Palette bottom={bottom} tool={tool} onPick={setTool} />
        <p class={error === null ? 'notice' : 'notice warning'} role="status">
          {error ?? editing.help(tool)} {otherRules && t.takenBy(rulesName(game, otherRules))}
          {otherRules && (
            <button type="button" class="button small" onClick={() => setRules(otherRules)}>
              {t.useRules}
            </button>
          )}
        </p>
        <div class="actions" role="group" aria-label={t.board}>
          <Action icon="undo" label={words().undo} inactive={!canUndo} onClick={undo} />
          <Action icon="self" label={t.usual} onClick={reset} />
          <Action icon="close" label={t.clear} onClick={() => write(editing.cleared)} />
          <Action icon="flip" label={text().match.flip} onClick={() => setBottom(otherSide(game, bottom))} />
          <Action icon="share" label={words().share.action} onClick={() => setSharing(true)} />
        </div>
        <Choice
          label={t.toMove}
          options={info.sides}
          value={editing.toMove(drawn)}
          show={(side) => sideName(game, side)}
          onChange={(side) => write(editing.withToMove(drawn, side))}
        />
        <Choice
          label={text().home.rules}
          options={info.rules}
          value={rules}
          show={(name) => rulesName(game, name)}
          onChange={setRules}
        />
        <PositionField value={written} invalid={error !== null} onInput={write} />
        <PositionActions game={game} startPosition={startPosition} ready={error === null} />
      </div>
      {sharing && (
        <Dialog title={words().share.position} onClose={() => setSharing(false)}>
          <ShareLink path={editorPath(startPosition)} label={words().share.link} />
        </Dialog>
      )}
    </div>
  );
}
