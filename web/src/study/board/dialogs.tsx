// Sharing a study, saving it as a file, and beginning another.
import { useState } from 'preact/hooks';

import type { GameRecord } from '../../client';
import type { Playable } from '../../games';
import { rulesName, setupName, sideName } from '../../games/describe';
import { filesOf } from '../../records/downloads';
import { recordWords } from '../../records/words';
import { rules as rulesModule } from '../../state/resources';
import { navigate, pathWith } from '../../state/router';
import { api } from '../../state/session';
import { refusalText, text } from '../../text';
import { Dialog, Select } from '../../ui/controls';
import { useLoad, useTask } from '../../ui/hooks';
import { Icon } from '../../ui/icon';
import { ShareLink } from '../../ui/share-link';
import { newBoardPath } from '../paths';
import { validateLine } from '../validate';
import { words } from '../words';
import type { Study } from './use-study';

const URL_LIFE_MS = 60_000;

interface DialogProps {
  game: Playable;
  study: Study;
  onClose: () => void;
}

export function ShareDialog({ study, onClose }: DialogProps) {
  const t = words().share;
  const { value, error, retry } = useLoad(() => api.shareStudy(study.asRecord()), []);
  const at = study.path.length > 0 ? study.place : undefined;
  return (
    <Dialog title={t.study} onClose={onClose}>
      {value && (
        <ShareLink path={pathWith('/analysis', { shared: value.id, at })} label={t.link}>
          <p class="note">{t.about}</p>
        </ShareLink>
      )}
      {!value && <p role="status">{error ? refusalText(error, t.refusals) : text().loading}</p>}
      {error !== undefined && (
        <button type="button" class="button" onClick={retry}>
          {text().retry}
        </button>
      )}
    </Dialog>
  );
}

async function save(record: GameRecord, format: string, encoding?: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await api.writeRecord(record, format, encoding));
  link.download = `daeguk-study.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}

export function SaveDialog({ game, study, onClose }: DialogProps) {
  const t = recordWords();
  const [busy, run] = useTask(words().share.refusals);
  const { position } = study.start;
  const fromEmptyBoard = position === rulesModule.look({ game: game.name, rules: study.start.rules }).position;
  return (
    <Dialog title={t.saveTitle} onClose={onClose}>
      <ul class="rows downloads menu" aria-busy={busy}>
        {filesOf(game, fromEmptyBoard).map(({ name, format, encoding }) => (
          <li key={name}>
            <button type="button" onClick={() => run(() => save(study.asRecord(), format, encoding))}>
              <p>
                <strong>{t.downloads[name][0]}</strong>
                <small>{words().saved[format]}</small>
              </p>
              <Icon name="download" />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function NewBoardDialog({ game, study, onClose }: DialogProps) {
  const t = words().newBoard;
  const { info } = game;
  const [rules, setRules] = useState(study.start.rules);
  const [setups, setSetups] = useState<[string, string]>([info.setups[0] ?? '', info.setups[0] ?? '']);
  const [typed, setTyped] = useState('');
  const given = validateLine(game, { game: game.name, rules, setups, position: typed.trim() || undefined }, []);
  const named = (names: readonly string[], nameOf: typeof rulesName) =>
    Object.fromEntries(names.map((name) => [name, nameOf(game, name)]));
  const submit = (event: Event) => {
    event.preventDefault();
    if (typeof given !== 'string') navigate(newBoardPath({ game: game.name, rules, position: given.position }));
  };
  return (
    <Dialog title={t.title} onClose={onClose}>
      <form onSubmit={submit}>
        {info.rules.length > 1 && <Select label={text().home.rules} options={named(info.rules, rulesName)} value={rules} onChange={setRules} />}
        {info.setups.length > 0 &&
          info.sides.map((side, index) => (
            <Select
              key={side}
              label={t.setupOf(sideName(game, side))}
              options={named(info.setups, setupName)}
              value={setups[index] ?? ''}
              onChange={(setup) => setSetups(index === 0 ? [setup, setups[1]] : [setups[0], setup])}
            />
          ))}
        <label class="field">
          <span>{t.position}</span>
          <input type="text" value={typed} autocapitalize="off" spellcheck={false} onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
        </label>
        {typeof given === 'string' && (
          <p class="error" role="alert">
            {given}
          </p>
        )}
        <button class="button primary" aria-disabled={typeof given === 'string'}>
          {t.open}
        </button>
      </form>
    </Dialog>
  );
}
