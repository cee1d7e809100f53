// A sentence that may wait for the player's answer. It never takes the focus, which may be on the board.
import type { ComponentChildren } from 'preact';

import { useTask } from '../ui/hooks';
import type { Meanings } from '../text';

export function Prompt({ says, urgent, children }: { says: string; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class={urgent ? 'table-prompt urgent' : 'table-prompt'}>
      <p key={says} role="alert">
        {says}
      </p>
      {children}
    </div>
  );
}

interface AnswerProps {
  label: string;
  primary?: boolean;
  meanings?: Meanings;
  onClick: () => unknown;
}

export function Answer({ label, primary, meanings, onClick }: AnswerProps) {
  const [busy, run] = useTask(meanings);
  return (
    <button
      type="button"
      class={primary ? 'button small primary' : 'button small'}
      aria-busy={busy}
      onClick={() => run(() => Promise.resolve(onClick()))}
    >
      {label}
    </button>
  );
}
