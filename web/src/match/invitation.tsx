// A match that waits for its second player: the link for the host, the offer for whoever opens it.
import { useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';

import { Nickname } from '../account/nickname';
import { freeSide, otherSide } from '../games';
import { playerName, sideName, terms } from '../games/describe';
import { joinMatch } from '../matchmaking/create';
import { declineInvitation } from '../matchmaking/invitations';
import { matchPath } from '../state/router';
import { connection } from '../state/session';
import { BASE } from '../state/site';
import { bidiIsolate, text } from '../text';
import { CopyButton, CopyField } from '../ui/copy';
import { useStore, useTask } from '../ui/hooks';
import { Icon } from '../ui/icon';
import { RatingBadge } from '../ui/rating';
import type { MatchContext } from './use-match-controller';
import { words } from './words';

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

/** A challenge by name needs no link. */
export function AwaitingAnswer({ game, match }: MatchContext) {
  return (
    <section class="overlay card invite">
      <h2>{text().invite.waitingFor(bidiIsolate(match.to ?? ''))}</h2>
      <p class="note">{terms(game, match)}</p>
    </section>
  );
}

export function Invite({ game, match }: MatchContext) {
  const t = text().invite;
  const link = location.origin + BASE + matchPath(match.match);
  const local = THIS_MACHINE.test(location.hostname);
  const field = useRef<HTMLInputElement>(null);
  // Closing the share sheet rejects, and is no fault.
  const share = () => void navigator.share({ url: link }).catch(() => undefined);
  return (
    <section class="overlay card invite">
      <h2>{t.title}</h2>
      <p class="note">{terms(game, match)}</p>
      {local ? <p class="caution">{t.local}</p> : <QrCode link={link} />}
      {!local && <p class="note">{t.how}</p>}
      {match.public && <p class="note">{t.listed}</p>}
      <CopyField field={field} label={t.link} value={link} />
      <div class="buttons">
        <CopyButton field={field} label={t.copy} />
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

export function JoinPrompt({ game, match, source }: MatchContext) {
  const t = text().invite;
  const [busy, run] = useTask();
  const me = useStore(connection.welcome)?.nickname;
  const free = freeSide(game, match);
  const host = otherSide(game, free);
  const join = () => joinMatch(game, match.match).then(() => source.refresh());
  const accept = (
    <button type="button" class="button primary large" aria-busy={busy} onClick={() => run(join)}>
      {t.accept}
    </button>
  );
  return (
    <section class="overlay card join">
      <game.SideMark side={free} />
      <h2>{t.from(bidiIsolate(playerName(match, host)))}</h2>
      {match.ratings[host] && (
        <p>
          <RatingBadge rating={match.ratings[host]} />
        </p>
      )}
      <p class="note">
        {t.youPlay(sideName(game, free))} · {terms(game, match)}
      </p>
      {match.to === undefined && (
        <>
          <Nickname />
          {accept}
        </>
      )}
      {match.to !== undefined && match.to !== me && <p class="caution">{t.onlyFor(bidiIsolate(match.to))}</p>}
      {match.to !== undefined && match.to === me && (
        <div class="buttons">
          <button type="button" class="button large" onClick={() => run(() => declineInvitation(match.match))}>
            {words().decline}
          </button>
          {accept}
        </div>
      )}
    </section>
  );
}
