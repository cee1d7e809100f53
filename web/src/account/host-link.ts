// A host site signs its user in by a link that ends in #jwt=…, which never reaches a server's log.
import { isRefusal, OFFLINE } from '../client';
import { signInByJwt } from '../state/session';
import { showRefusal } from '../ui/toast';
import { words } from './words';

/** Resolves once the link's user is signed in, or the player has been told why not. */
export async function followHostLink(): Promise<void> {
  const jwt = new URLSearchParams(location.hash.slice(1)).get('jwt');
  if (jwt === null) return;
  // Out of the address bar and the history, where it could be copied along with the link.
  history.replaceState(history.state, '', location.pathname + location.search);
  for (;;) {
    try {
      await signInByJwt(jwt);
      return;
    } catch (error) {
      showRefusal(error, { 'bad-token': words().staleHostLink });
      if (!isRefusal(error, OFFLINE)) return;
    }
  }
}
