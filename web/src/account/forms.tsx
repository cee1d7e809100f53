// What can be done with a nickname, each as one small form.
import { useId, useRef, useState } from 'preact/hooks';

import { Refusal } from '../client';
import {
  connection,
  currentIdentity,
  markOfferAnswered,
  nickname,
  recoverNickname,
  takeNickname,
  withToken,
} from '../state/session';
import { bidiIsolate, type RefusalMessages, refusalText } from '../text';
import { CopyButton, CopyField } from '../ui/copy';
import { useTask } from '../ui/hooks';
import { showToast } from '../ui/toast';
import { words } from './words';

export interface FormProps {
  onDone: () => void;
}

interface SingleFieldFormProps extends FormProps {
  label: string;
  /** Whether the label is drawn, and not only spoken. */
  showLabel?: boolean;
  initial?: string;
  note?: string;
  action: string;
  danger?: boolean;
  messages?: RefusalMessages;
  submit: (value: string) => Promise<unknown>;
}

/** A refusal is shown in the dialog, which would hide a toast. */
export function RefusalNote({ refusal, messages }: { refusal: unknown; messages?: RefusalMessages }) {
  return refusal === undefined ? null : (
    <p class="error" role="alert">
      {refusalText(refusal, messages)}
    </p>
  );
}

function SingleFieldForm({
  label,
  showLabel,
  initial = '',
  note,
  action,
  danger,
  messages,
  submit,
  onDone,
}: SingleFieldFormProps) {
  const id = useId();
  const [value, setValue] = useState(initial);
  const [refusal, setRefusal] = useState<unknown>();
  const [busy, run] = useTask();
  const onSubmit = (event: Event) => {
    event.preventDefault();
    run(() => submit(value.trim().normalize()).then(onDone, setRefusal));
  };
  return (
    <form onSubmit={onSubmit}>
      <label class="field">
        <span class={showLabel ? undefined : 'sr-only'}>{label}</span>
        <input
          type="text"
          value={value}
          aria-describedby={note && id}
          aria-invalid={refusal !== undefined}
          maxLength={64}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => {
            setValue(event.currentTarget.value);
            setRefusal(undefined);
          }}
        />
      </label>
      <RefusalNote refusal={refusal} messages={messages} />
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
    <SingleFieldForm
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
    <SingleFieldForm
      {...props}
      label={w.nickname}
      initial={nickname.value}
      note={about}
      action={action}
      submit={rename}
    />
  );
}

export function SwitchNickname(props: FormProps) {
  const w = words();
  const note = w.other(bidiIsolate(nickname.value));
  return <SingleFieldForm {...props} label={w.nickname} showLabel note={note} action={w.use} submit={takeNickname} />;
}

export function Recover(props: FormProps) {
  const { recover: w, titles } = words();
  const recover = (code: string) => recoverNickname(code).then(() => showToast(w.done(bidiIsolate(nickname.value))));
  const messages = { 'bad-token': w.wrong, 'bad-request': w.wrong };
  return (
    <SingleFieldForm
      {...props}
      label={titles.code}
      showLabel
      note={w.about}
      action={w.action}
      {...{ messages }}
      submit={recover}
    />
  );
}

export function DeleteNickname(props: FormProps) {
  const w = words().erase;
  const erase = async (typed: string) => {
    if (typed !== nickname.value) throw new Refusal('mismatch', 'another nickname was typed');
    await connection.request('delete-nickname', {});
  };
  const messages = { mismatch: w.mismatch, 'not-allowed': w.unfinished };
  return (
    <>
      <p>{w.about(bidiIsolate(nickname.value))}</p>
      <SingleFieldForm
        {...props}
        label={w.confirm}
        showLabel
        action={w.action}
        danger
        messages={messages}
        submit={erase}
      />
    </>
  );
}

interface RecoveryCodeProps {
  /** Of a nickname that this browser holds. The default is the current one's. */
  token?: string;
  about?: string | null;
  onMade?: () => void;
}

/** Nothing is made until it is asked for, since a new code cancels the one that the player has written down. */
export function RecoveryCode({
  token = currentIdentity()?.token ?? '',
  about = words().code.about,
  onMade,
}: RecoveryCodeProps) {
  const { code: w, titles } = words();
  const field = useRef<HTMLInputElement>(null);
  const [{ code, refusal }, setAnswer] = useState<{ code?: string; refusal?: unknown }>({});
  const [busy, run] = useTask();
  const made = (answer: { code: string }) => {
    setAnswer(answer);
    markOfferAnswered(token);
    onMade?.();
  };
  const make = () =>
    withToken(token, (spare) => spare.request('recovery-code', {})).then(made, (error: unknown) =>
      setAnswer({ refusal: error }),
    );
  return code === undefined ? (
    <>
      {about && <p>{about}</p>}
      <RefusalNote refusal={refusal} />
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
