// The challenges by name that wait for this player's answer. The server sends them again after each `hello`.
import { type InvitationEndedNotice, type InvitedNotice, type Push, Store } from '../client';
import { connection } from '../state/session';

export const invitations = new Store<readonly InvitedNotice[]>([]);

const without = (match: string) => invitations.value.filter((each) => each.match !== match);

connection.listen((push: Push | InvitedNotice | InvitationEndedNotice) => {
  if (push.type === 'invited') invitations.set([...without(push.match), push]);
  if (push.type === 'invitation-ended') invitations.set(without(push.match));
  if (push.type === 'signed-out') invitations.set([]);
});
connection.status.subscribe((status) => status !== 'online' && invitations.set([]));

export const declineInvitation = (match: string) => connection.declineChallenge(match);
