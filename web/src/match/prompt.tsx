// A sentence that may wait for the player's answer. It never takes the focus, which may be on the board.
import type { ComponentChildren } from 'preact';

import type { RefusalMessages } from '../text';
import { useTask } from '../ui/hooks';

export function Prompt({ says, urgent, children }: { says: string; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class={urgent ? 'match-prompt urgent' : 'match-prompt'}>
      <p key={says} role="alert">
        {says}
      </p>
      {children}
    </div>
  );
}

interface PromptButtonProps {
  label: string;
  primary?: boolean;
  messages?: RefusalMessages;
  onClick: () => unknown;
}

export function PromptButton({ label, primary, messages, onClick }: PromptButtonProps) {
  const [busy, run] = useTask(messages);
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
