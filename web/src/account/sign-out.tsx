// Signing out of a nickname in this browser, or on every other device.
import { useState } from 'preact/hooks';

import { connection, currentIdentity, forgetToken, type Identity, withToken } from '../state/session';
import { bidiIsolate, text } from '../text';
import { useLoad, useTask } from '../ui/hooks';
import { showToast } from '../ui/toast';
import { type FormProps, RecoveryCode, RefusalNote } from './forms';
import { words } from './words';

/** Asks the server what signing out would cost, and says so first. */
export function SignOut({ identity = currentIdentity(), onDone }: FormProps & { identity?: Identity }) {
  const w = words().signOut;
  // The dialog stays about this nickname, whichever the browser goes on to.
  const [{ nickname, token }] = useState(identity ?? { nickname: '', token: '' });
  const name = bidiIsolate(nickname);
  const { value: player, error } = useLoad(() => withToken(token, (spare) => spare.welcome.value), []);
  const [madeCode, setMadeCode] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const [busy, run] = useTask();

  const forget = () => {
    forgetToken(token);
    showToast(w.done(name));
    onDone();
  };
  const endToken = () => withToken(token, (spare) => spare.welcome.value?.token && spare.request('sign-out', {}));

  // Nobody should have to leave their token on a shared computer because the server is away.
  const failure = refusal ?? error;
  if (failure !== undefined) {
    return (
      <>
        <RefusalNote refusal={failure} />
        <p>{w.onlyHere(name)}</p>
        <button type="button" class="button danger" onClick={forget}>
          {w.forget}
        </button>
      </>
    );
  }
  if (!player) return <p class="note">{text().loading}</p>;
  const hadNoCode = player.has_recovery_code === false;
  const losesNickname = hadNoCode && !madeCode;
  return (
    <>
      <p class={losesNickname ? 'caution' : undefined}>{(losesNickname ? w.noCode : w.about)(name)}</p>
      {player.matches.length > 0 && <p class="caution">{w.inPlay}</p>}
      {hadNoCode && <RecoveryCode token={token} about={null} onMade={() => setMadeCode(true)} />}
      <button
        type="button"
        class={losesNickname ? 'button danger' : 'button primary'}
        aria-busy={busy}
        onClick={() => run(() => endToken().then(forget, setRefusal))}
      >
        {losesNickname ? w.anyway : w.action}
      </button>
    </>
  );
}

export function SignOutOthers() {
  const w = words().signOutOthers;
  const [{ done, refusal }, setAnswer] = useState<{ done?: boolean; refusal?: unknown }>({});
  const [busy, run] = useTask();
  const signOut = () =>
    connection.request('sign-out', { others: true }).then(
      () => setAnswer({ done: true }),
      (error: unknown) => setAnswer({ refusal: error }),
    );
  return done ? (
    <>
      <p role="status">{w.done}</p>
      <RecoveryCode about={w.replaceCode} />
    </>
  ) : (
    <>
      <p>{w.about}</p>
      <RefusalNote refusal={refusal} />
      <button type="button" class="button primary" aria-busy={busy} onClick={() => run(signOut)}>
        {w.action}
      </button>
    </>
  );
}
