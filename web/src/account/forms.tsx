// What can be done with a nickname, each as one small form.
import { useId, useRef, useState } from 'preact/hooks';

import { Refusal } from '../client';
import { connection, nickname, recoverNickname, takeNickname } from '../state/session';
import { isolated, type Meanings, refusalText } from '../text';
import { CopyButton, CopyField } from '../ui/copy';
import { useTask } from '../ui/hooks';
import { showToast } from '../ui/toast';
import { words } from './words';

export interface FormProps {
  onDone: () => void;
}

interface OneFieldProps extends FormProps {
  label: string;
  /** Whether the label is drawn, and not only spoken. */
  asks?: boolean;
  initial?: string;
  note?: string;
  action: string;
  danger?: boolean;
  meanings?: Meanings;
  submit: (value: string) => Promise<unknown>;
}

/** A refusal is shown under the field, since a dialog would hide a toast. */
function OneField({ label, asks, initial = '', note, action, danger, meanings, submit, onDone }: OneFieldProps) {
  const id = useId();
  const [value, setValue] = useState(initial);
  const [refusal, setRefusal] = useState<unknown>(null);
  const [busy, run] = useTask();
  const onSubmit = (event: Event) => {
    event.preventDefault();
    run(() => submit(value.trim().normalize()).then(onDone, setRefusal));
  };
  return (
    <form onSubmit={onSubmit}>
      <label class="field">
        <span class={asks ? undefined : 'unseen'}>{label}</span>
        <input
          type="text"
          value={value}
          aria-describedby={note && id}
          aria-invalid={refusal !== null}
          maxLength={64}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => {
            setValue(event.currentTarget.value);
            setRefusal(null);
          }}
        />
      </label>
      {refusal !== null && (
        <p class="error" role="alert">
          {refusalText(refusal, meanings)}
        </p>
      )}
      {note && (
        <p class="note" id={id}>
          {note}
        </p>
      )}
      <button class={danger ? 'button danger' : 'button primary'} aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}

export function Claim(props: FormProps) {
  const w = words();
  return (
    <OneField
      {...props}
      label={w.nickname}
      initial={nickname.value}
      note={w.rule}
      action={w.use}
      submit={takeNickname}
    />
  );
}

export function Rename(props: FormProps) {
  const w = words();
  const { about, action } = w.rename;
  const rename = async (name: string) => name === nickname.value || connection.request('rename', { nickname: name });
  return (
    <OneField {...props} label={w.nickname} initial={nickname.value} note={about} action={action} submit={rename} />
  );
}

export function Another(props: FormProps) {
  const w = words();
  const note = w.other(isolated(nickname.value));
  return <OneField {...props} label={w.nickname} asks note={note} action={w.use} submit={takeNickname} />;
}

export function Recover(props: FormProps) {
  const { recover: w, titles } = words();
  const recover = (code: string) => recoverNickname(code).then(() => showToast(w.done(isolated(nickname.value))));
  const meanings = { 'bad-token': w.wrong, 'bad-request': w.wrong };
  return (
    <OneField {...props} label={titles.code} asks note={w.about} action={w.action} {...{ meanings }} submit={recover} />
  );
}

export function Erase(props: FormProps) {
  const w = words().erase;
  const erase = async (typed: string) => {
    if (typed !== nickname.value) throw new Refusal('mismatch', 'another nickname was typed');
    await connection.request('delete-nickname', {});
  };
  const meanings = { mismatch: w.mismatch, 'not-allowed': w.unfinished };
  return (
    <>
      <p>{w.about(isolated(nickname.value))}</p>
      <OneField {...props} label={w.confirm} asks action={w.action} danger meanings={meanings} submit={erase} />
    </>
  );
}

/** Nothing is made until it is asked for, since a new code cancels the one that the player has written down. */
export function RecoveryCode() {
  const { code: w, titles } = words();
  const field = useRef<HTMLInputElement>(null);
  const [{ code, refusal }, setAnswer] = useState<{ code?: string; refusal?: unknown }>({});
  const [busy, run] = useTask();
  const make = () =>
    connection.request('recovery-code', {}).then(setAnswer, (error: unknown) => setAnswer({ refusal: error }));
  return code === undefined ? (
    <>
      <p>{w.about}</p>
      {refusal !== undefined && (
        <p class="error" role="alert">
          {refusalText(refusal)}
        </p>
      )}
      <button type="button" class="button primary" aria-busy={busy} onClick={() => run(make)}>
        {w.make}
      </button>
    </>
  ) : (
    <div class="recovery-code">
      <CopyField field={field} label={titles.code} value={code} takesFocus />
      <p class="caution">{w.keep}</p>
      <CopyButton field={field} label={w.copy} />
    </div>
  );
}
