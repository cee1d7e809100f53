// The number of a match's spectators.
import { Icon } from './icon';
import { words } from '../lobby/words';

export function SpectatorCount({ count }: { count: number }) {
  const label = words().watching(count);
  return (
    <span class="spectator-count" role="img" aria-label={label} title={label}>
      <Icon name="eye" />
      {count}
    </span>
  );
}
