// The number of a match's spectators.
import { text } from '../text';
import { Icon } from './icon';

import './spectator-count.css';

export function SpectatorCount({ count }: { count: number }) {
  const label = text().match.spectators(count);
  return (
    <span class="spectator-count" role="img" aria-label={label} title={label}>
      <Icon name="eye" />
      {count}
    </span>
  );
}
