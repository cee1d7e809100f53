// The dialogs about one's nickname: managing it, and hearing that it has been lost.
import { useState } from 'preact/hooks';

import { signedOut } from '../state/session';
import { bidiIsolate, lookUp } from '../text';
import { Dialog } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { SwitchNickname, Claim, DeleteNickname, type FormProps, Recover, RecoveryCode, Rename } from './forms';
import { words } from './words';

import './account.css';

const TASKS = {
  code: { icon: 'key', Form: RecoveryCode },
  recover: { icon: 'enter', Form: Recover },
  other: { icon: 'friend', Form: SwitchNickname },
  erase: { icon: 'bin', Form: DeleteNickname },
} as const;

type Task = keyof typeof TASKS;

function TaskDialog({ task, onBack, onDone }: FormProps & { task: Task; onBack: () => void }) {
  const w = words();
  const { Form } = TASKS[task];
  return (
    <Dialog title={w.titles[task]} onClose={onDone}>
      <Form onDone={onDone} />
      <button type="button" class="button" onClick={onBack}>
        {w.back}
      </button>
    </Dialog>
  );
}

export function AccountDialog({ claimed, onClose }: { claimed: boolean; onClose: () => void }) {
  const { titles } = words();
  const [task, setTask] = useState<Task | null>(null);
  if (task) return <TaskDialog task={task} onBack={() => setTask(null)} onDone={onClose} />;
  const tasks: Task[] = claimed ? ['code', 'recover', 'other', 'erase'] : ['recover'];
  return (
    <Dialog title={titles.name} onClose={onClose}>
      {claimed ? <Rename onDone={onClose} /> : <Claim onDone={onClose} />}
      <div class="tasks">
        {tasks.map((name) => (
          <button key={name} type="button" data-task={name} onClick={() => setTask(name)}>
            <Icon name={TASKS[name].icon} />
            <span>{titles[name]}</span>
            <Icon name="next" />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function SignedOutDialog({ nickname, reason }: { nickname: string; reason: string }) {
  const { signedOut: w, titles } = words();
  const [recovering, setRecovering] = useState(false);
  const close = () => signedOut.set(null);
  if (recovering) return <TaskDialog task="recover" onBack={() => setRecovering(false)} onDone={close} />;
  return (
    <Dialog title={w.title} onClose={close}>
      <p class="signed-out-reason">{(lookUp(w.reasons, reason) ?? w.otherwise)(bidiIsolate(nickname))}</p>
      {reason !== 'deleted' && reason !== 'banned' && (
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
