// The offer of a recovery code to a player who has a counted match to lose, until they take or decline it.
import { useState } from 'preact/hooks';

import { account, api, connection, currentIdentity, markOfferAnswered } from '../state/session';
import { Dialog } from '../ui/controls';
import { useLoad, useStore } from '../ui/hooks';
import { RecoveryCode } from './forms';
import { words } from './words';

/** The player's identity, while they have no code and have not declined one. */
function useUnprotected() {
  useStore(account);
  const welcome = useStore(connection.welcome);
  const identity = currentIdentity();
  const lacksCode = welcome?.has_recovery_code === false && !welcome.hosted && welcome.token === identity?.token;
  return lacksCode && !identity.offerAnswered ? identity : undefined;
}

/** Only for a player who has had a counted match. */
export function RecoveryOffer() {
  const { offer: w, titles } = words();
  const identity = useUnprotected();
  const [open, setOpen] = useState(false);
  const decline = () => {
    if (identity) markOfferAnswered(identity.token);
    setOpen(false);
  };
  return (
    <>
      {identity && (
        <button type="button" class="caution recovery-offer" onClick={() => setOpen(true)}>
          <span>{w.why}</span> <strong>{w.action}</strong>
        </button>
      )}
      {open && (
        <Dialog title={titles.code} onClose={() => setOpen(false)}>
          <RecoveryCode about={w.about} />
          {identity && (
            <button type="button" class="button" onClick={decline}>
              {w.decline}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}

/** For a player who did not see their match end, or passed the offer by. */
export function RecoveryReminder() {
  const name = useUnprotected()?.nickname;
  // Not asked again once the offer is answered, which would take the dialog away with the new code in it.
  const { value: ranked } = useLoad(
    async () => name !== undefined && Object.keys((await api.player(name)).games).length > 0,
    [connection.welcome.value?.token],
  );
  return ranked ? <RecoveryOffer /> : null;
}
