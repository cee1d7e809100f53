// A match that waits for its second player: the link for the host, the offer for whoever opens it.
import { Nickname } from '../account/nickname';
import { freeSide, otherSide } from '../games';
import { playerName, sideName, terms } from '../games/describe';
import { joinMatch } from '../matchmaking/create';
import { declineInvitation } from '../matchmaking/invitations';
import { matchPath } from '../state/router';
import { connection } from '../state/session';
import { bidiIsolate, text } from '../text';
import { useStore, useTask } from '../ui/hooks';
import { RatingBadge } from '../ui/rating';
import { ShareLink } from '../ui/share-link';
import type { MatchContext } from './use-match-controller';
import { words } from './words';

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
  return (
    <section class="overlay card invite">
      <h2>{t.title}</h2>
      <p class="note">{terms(game, match)}</p>
      <ShareLink path={matchPath(match.match)} label={t.link}>
        {match.public && <p class="note">{t.listed}</p>}
      </ShareLink>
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
