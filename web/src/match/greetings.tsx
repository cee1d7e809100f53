// The fixed greetings: sending one, and the bubble in which one is shown.
import { useEffect, useState } from 'preact/hooks';

import { GREETINGS, type MatchFeed } from '../client';
import { connection } from '../state/session';
import { changeSettings, settings } from '../state/settings';
import { lookUp } from '../text';
import { Dialog, IconButton } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { showRefusal } from '../ui/toast';
import { words } from './words';

const SHOWN_MS = 5000;

export function GreetingButton({ match }: { match: string }) {
  const w = words();
  const [open, setOpen] = useState(false);
  const send = (greeting: (typeof GREETINGS)[number]) => {
    setOpen(false);
    connection
      .request('greet', { match, greeting })
      .catch((error: unknown) => showRefusal(error, { 'rate-limited': w.tooOften }));
  };
  return (
    <>
      <IconButton icon="speech" label={w.greet} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={w.greet} onClose={() => setOpen(false)}>
          <div class="greetings">
            {GREETINGS.map((greeting) => (
              <button key={greeting} type="button" class="button" onClick={() => send(greeting)}>
                {w.greetings[greeting]}
              </button>
            ))}
          </div>
          <label class="mute-greetings">
            <input
              type="checkbox"
              checked={!settings.value.greetings}
              onChange={({ currentTarget }) => changeSettings({ greetings: !currentTarget.checked })}
            />
            {w.muteGreetings}
          </label>
        </Dialog>
      )}
    </>
  );
}

interface GreetingBubbleProps {
  source: Pick<MatchFeed, 'greeting'>;
  side: string;
  /** Who speaks, for a screen reader. */
  name: string;
  mine: boolean;
}

export function GreetingBubble({ source, side, name, mine }: GreetingBubbleProps) {
  const latest = useStore(source.greeting);
  const [shown, show] = useState<typeof latest>(null);
  useEffect(() => {
    if (latest?.side === side && (mine || settings.value.greetings)) show(latest);
  }, [latest]);
  useEffect(() => {
    const timer = shown ? setTimeout(() => show(null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  const said = shown && (mine || settings.value.greetings) && lookUp(words().greetings, shown.greeting);
  return (
    <div class="bubble" aria-live="polite">
      {said && (
        <p key={said}>
          <span class="sr-only">{name}: </span>
          {said}
        </p>
      )}
    </div>
  );
}
