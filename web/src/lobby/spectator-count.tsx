// How many are watching a match.
import { Icon } from '../ui/icon';
import { words } from './words';

export function Watchers({ count }: { count: number }) {
  const label = words().watching(count);
  return (
    <span class="watchers" role="img" aria-label={label} title={label}>
      <Icon name="eye" />
      {count}
    </span>
  );
}
