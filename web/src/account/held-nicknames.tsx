// The other nicknames whose tokens this browser holds, each to switch to or to sign out of.
import { account, currentIdentity, type Identity, takeNickname } from '../state/session';
import { bidiIsolate } from '../text';
import { IconButton } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { Icon } from '../ui/icon';
import type { FormProps } from './forms';
import { words } from './words';

export function HeldNicknames({ onDone, onSignOut }: FormProps & { onSignOut: (identity: Identity) => void }) {
  const w = words().held;
  const others = useStore(account).known.filter((held) => held !== currentIdentity());
  if (others.length === 0) return null;
  return (
    <section class="tasks held">
      <h3>{w.title}</h3>
      {others.map((held) => (
        <div key={held.token}>
          <button
            type="button"
            aria-label={w.switchTo(bidiIsolate(held.nickname))}
            onClick={() => void takeNickname(held.nickname).then(onDone)}
          >
            <Icon name="person" />
            <bdi>{held.nickname}</bdi>
          </button>
          <IconButton icon="exit" label={w.signOutOf(bidiIsolate(held.nickname))} onClick={() => onSignOut(held)} />
        </div>
      ))}
    </section>
  );
}
