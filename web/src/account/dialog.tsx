// The dialogs about one's nickname: managing it, and hearing that it has been lost.
import { useState } from 'preact/hooks';

import { isRefusal } from '../client';
import { api, type Identity, signedOut, takeNickname } from '../state/session';
import { bidiIsolate, lookUp } from '../text';
import { Dialog } from '../ui/controls';
import { useLoad, useStore, useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';
import {
  Claim,
  DeleteNickname,
  type FormProps,
  Recover,
  RecoveryCode,
  RefusalNote,
  Rename,
  SwitchNickname,
} from './forms';
import { HeldNicknames } from './held-nicknames';
import { SignOut, SignOutOthers } from './sign-out';
import { words } from './words';

import './account.css';

const TASKS = {
  code: { icon: 'key', Form: () => <RecoveryCode /> },
  recover: { icon: 'enter', Form: Recover },
  other: { icon: 'friend', Form: SwitchNickname },
  signOut: { icon: 'exit', Form: SignOut },
  signOutOthers: { icon: 'devices', Form: SignOutOthers },
  erase: { icon: 'bin', Form: DeleteNickname },
} as const;

type Task = keyof typeof TASKS;

interface Choice {
  task: Task;
  /** Whom it is about, if not the current player. */
  identity?: Identity;
}

function TaskDialog({ task, identity, onBack, onDone }: FormProps & Choice & { onBack: () => void }) {
  const w = words();
  const { Form } = TASKS[task];
  return (
    <Dialog title={w.titles[task]} onClose={onDone}>
      <Form identity={identity} onDone={onDone} />
      <button type="button" class="button" onClick={onBack}>
        {w.back}
      </button>
    </Dialog>
  );
}

export function AccountDialog({ claimed, onClose }: { claimed: boolean; onClose: () => void }) {
  const { titles } = words();
  const [choice, choose] = useState<Choice | null>(null);
  if (choice) return <TaskDialog {...choice} onBack={() => choose(null)} onDone={onClose} />;
  const tasks: Task[] = claimed ? ['code', 'recover', 'other', 'signOut', 'signOutOthers', 'erase'] : ['recover'];
  return (
    <Dialog title={titles.name} onClose={onClose}>
      {claimed ? <Rename onDone={onClose} /> : <Claim onDone={onClose} />}
      <HeldNicknames onDone={onClose} onSignOut={(identity) => choose({ task: 'signOut', identity })} />
      <div class="tasks">
        {tasks.map((name) => (
          <button key={name} type="button" data-task={name} onClick={() => choose({ task: name })}>
            <Icon name={TASKS[name].icon} />
            <span>{titles[name]}</span>
            <Icon name="next" />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** A refused token does not say whether its nickname lapsed or was deleted, so only the player can claim it again. */
function ClaimAgain({ nickname, onDone }: FormProps & { nickname: string }) {
  const [refusal, setRefusal] = useState<unknown>();
  const [busy, run] = useTask();
  const claim = () => takeNickname(nickname).then(onDone, setRefusal);
  return (
    <>
      <RefusalNote refusal={refusal} />
      <button type="button" class="button" aria-busy={busy} onClick={() => run(claim)}>
        {words().signedOut.claimAgain}
      </button>
    </>
  );
}

function SignedOutDialog({ nickname, reason }: { nickname: string; reason: string }) {
  const { signedOut: w, titles } = words();
  const [recovering, setRecovering] = useState(false);
  const { error } = useLoad(async () => reason === 'bad-token' && api.player(nickname), [nickname, reason]);
  const free = isRefusal(error, 'no-such-player');
  const close = () => signedOut.set(null);
  if (recovering) return <TaskDialog task="recover" onBack={() => setRecovering(false)} onDone={close} />;
  const explain = free ? w.free : (lookUp(w.reasons, reason) ?? w.otherwise);
  return (
    <Dialog title={w.title} onClose={close}>
      <p class="signed-out-reason">{explain(bidiIsolate(nickname))}</p>
      {free && <ClaimAgain nickname={nickname} onDone={close} />}
      {!free && reason !== 'deleted' && reason !== 'banned' && (
        <button type="button" class="button primary" onClick={() => setRecovering(true)}>
          {titles.recover}
        </button>
      )}
      <button type="button" class="button" onClick={close}>
        {w.close}
      </button>
    </Dialog>
  );
}

export function SignedOut() {
  const notice = useStore(signedOut);
  return notice && <SignedOutDialog {...notice} />;
}
