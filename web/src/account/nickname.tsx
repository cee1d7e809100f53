// The strip that says who is playing, and opens the nickname's dialog.
import { useState } from 'preact/hooks';

import { playerPath } from '../state/router';
import { connection, nickname } from '../state/session';
import { Link } from '../ui/controls';
import { useStore } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { AccountDialog } from './dialog';
import { words } from './words';

export function Nickname() {
  const w = words();
  const name = useStore(nickname);
  const welcome = useStore(connection.welcome);
  const claimed = welcome?.nickname === name;
  const [open, setOpen] = useState(false);
  const shown = <bdi>{name}</bdi>;
  return (
    <div class="nickname">
      <Icon name="person" />
      <p>
        <small>{w.playingAs}</small>
        <strong>{claimed ? <Link to={playerPath(name)}>{shown}</Link> : shown}</strong>
      </p>
      {!welcome?.hosted && (
        <button type="button" class="button small" onClick={() => setOpen(true)}>
          {claimed ? w.manage : w.change}
        </button>
      )}
      {open && <AccountDialog claimed={claimed} onClose={() => setOpen(false)} />}
    </div>
  );
}
