// A match that waits for its second player: the link for the host, the offer for whoever opens it.
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';

import type { MatchFeed } from '../client';
import { otherSide } from '../games';
import { playerName, sideName, terms } from '../games/describe';
import { matchPath } from '../state/router';
import { connection, signIn } from '../state/session';
import { text } from '../text';
import { useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { Nickname } from '../ui/nickname';
import { showToast } from '../ui/toast';
import { setupWish } from './create';
import type { Scene } from './use-table';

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

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A page on plain http has no other clipboard.
    return document.execCommand('copy');
  }
}

export function Invite({ game, match }: Scene) {
  const t = text().invite;
  const link = location.origin + matchPath(match.match);
  const local = THIS_MACHINE.test(location.hostname);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copyLink = async () => {
    if (field.current && (await copy(field.current))) setCopied(true);
    else showToast(t.copyByHand);
  };
  // Closing the share sheet rejects, and is no fault.
  const share = () => void navigator.share({ url: link }).catch(() => undefined);
  return (
    <section class="overlay card invite">
      <h2>{t.title}</h2>
      <p class="note">{terms(game, match)}</p>
      {local ? <p class="caution">{t.local}</p> : <QrCode link={link} />}
      {!local && <p class="note">{t.how}</p>}
      <input
        ref={field}
        type="text"
        readOnly
        value={link}
        aria-label={t.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <button type="button" class="button primary" aria-live="polite" onClick={() => void copyLink()}>
          <Icon name={copied ? 'check' : 'copy'} />
          {copied ? t.copied : t.copy}
        </button>
        {'share' in navigator && !local && (
          <button type="button" class="button" onClick={share}>
            <Icon name="share" />
            {t.share}
          </button>
        )}
      </div>
    </section>
  );
}

export function Offer({ game, match, feed }: Scene & { feed: MatchFeed }) {
  const t = text().invite;
  const [busy, run] = useTask();
  const free = game.info.sides.find((side) => !match.players[side]) ?? game.info.sides[0];
  const join = async () => {
    await signIn();
    await connection.request('join', { match: match.match, setup: setupWish(game) });
    feed.refresh();
  };
  return (
    <section class="overlay card">
      <game.SideMark side={free} />
      {/* U+2068 and U+2069 keep a right-to-left nickname from reordering the sentence. */}
      <h2>{t.from(`\u2068${playerName(match, otherSide(game, free))}\u2069`)}</h2>
      <p class="note">
        {t.youPlay(sideName(game, free))} · {terms(game, match)}
      </p>
      <Nickname />
      <button type="button" class="button primary large" aria-busy={busy} onClick={() => run(join)}>
        {t.accept}
      </button>
    </section>
  );
}
