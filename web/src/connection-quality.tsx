// Signal bars for the connection's lag, with the round trip beside them where there is room.
import './connection-quality.css';

import { lagMeter } from './state/lag';
import { text } from './text';
import { useStore } from './ui/hooks';

/** Round trips in milliseconds. Past `poor`, most clocks do not credit the whole of the lag at every move. */
const FROM = { fair: 200, poor: 600 };

export function ConnectionQuality() {
  const rtt = useStore(lagMeter.rtt);
  if (rtt === null) return null;
  const quality = rtt >= FROM.poor ? 'poor' : rtt >= FROM.fair ? 'fair' : 'good';
  const label = text().lag[quality](rtt);
  return (
    <div class={`connection-quality ${quality}`} role="img" aria-label={label} title={label}>
      <i />
      <i />
      <i />
      <small>{rtt} ms</small>
    </div>
  );
}
