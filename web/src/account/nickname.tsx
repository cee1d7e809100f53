// The player's nickname, and the dialog that changes it.
import { useState } from 'preact/hooks';

import { playerPath } from '../state/router';
import { connection, nickname, takeNickname } from '../state/session';
import { refusalText, text } from '../text';
import { Dialog, Link } from './controls';
import { useStore, useTask } from './hooks';
import { Icon } from './icon';

function NicknameDialog({ claimed, onClose }: { claimed: boolean; onClose: () => void }) {
  const t = text().nickname;
  const [name, setName] = useState(nickname.value);
  const [refusal, setRefusal] = useState<unknown>(null);
  const [busy, run] = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => takeNickname(name.trim().normalize()).then(onClose, setRefusal));
  };
  return (
    <Dialog title={t.title} onClose={onClose}>
      <form onSubmit={submit}>
        <input
          type="text"
          value={name}
          aria-label={t.title}
          aria-describedby="nickname-rule"
          aria-invalid={refusal !== null}
          maxLength={64}
          autocomplete="nickname"
          spellcheck={false}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setRefusal(null);
          }}
        />
        {refusal !== null && (
          <p class="error" role="alert">
            {refusalText(refusal)}
          </p>
        )}
        <p class="note" id="nickname-rule">
          {t.rule} {claimed && t.keepsRecord(nickname.value)}
        </p>
        <button class="button primary" aria-busy={busy}>
          {t.save}
        </button>
      </form>
    </Dialog>
  );
}

export function Nickname() {
  const t = text().nickname;
  const name = useStore(nickname);
  const claimed = useStore(connection.welcome)?.nickname === name;
  const [open, setOpen] = useState(false);
  const shown = <bdi>{name}</bdi>;
  return (
    <div class="nickname">
      <Icon name="person" />
      <p>
        <small>{t.playingAs}</small>
        <strong>{claimed ? <Link to={playerPath(name)}>{shown}</Link> : shown}</strong>
      </p>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {t.change}
      </button>
      {open && <NicknameDialog claimed={claimed} onClose={() => setOpen(false)} />}
    </div>
  );
}
