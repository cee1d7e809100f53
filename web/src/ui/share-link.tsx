// One of the page's addresses, to scan, copy or share.
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';

import { BASE } from '../state/site';
import { text } from '../text';
import { CopyButton, CopyField } from './copy';
import { Icon } from './icon';

const THIS_MACHINE = /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;

function QrCode({ link }: { link: string }) {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text().invite.code}>
      <path d={squares.join('')} />
    </svg>
  );
}

export function ShareLink({ path, label, children }: { path: string; label: string; children?: ComponentChildren }) {
  const t = text().invite;
  const link = location.origin + BASE + path;
  const local = THIS_MACHINE.test(location.hostname);
  const field = useRef<HTMLInputElement>(null);
  // Closing the share sheet rejects, and is no fault.
  const share = () => void navigator.share({ url: link }).catch(() => undefined);
  return (
    <>
      {local ? <p class="caution">{t.local}</p> : <QrCode link={link} />}
      {!local && <p class="note">{t.how}</p>}
      {children}
      <CopyField field={field} label={label} value={link} />
      <div class="buttons">
        <CopyButton field={field} label={t.copy} />
        {'share' in navigator && !local && (
          <button type="button" class="button" onClick={share}>
            <Icon name="share" />
            {t.share}
          </button>
        )}
      </div>
    </>
  );
}
