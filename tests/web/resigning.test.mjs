// The page resigns only when its player confirms a resignation, and offers a claim only when one would work.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { create, join, play, watch } from '../e2e/support/seat.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { cutOff, sentOfType, useBadNetwork } from './support/bad-network.mjs';
import { PHONE } from './support/browser.mjs';

describe('ending a match', () => {
  const { sharedServer, open, atBoard } = useBadNetwork({ 'gone-after': 1 });

  async function assertPlaysOn(person, { match }) {
    assert.deepEqual(sentOfType(person, 'resign'), []);
    assert.equal((await (await sharedServer()).get(`/api/matches/${match}`)).result, null);
  }

  /** `rival` takes the challenge, and its host plays it on another device. */
  async function playElsewhere(host, rival, match) {
    const seats = [await watch(host, match), await join(rival, match)];
    const hosting = seats[0];
    await host.until('the match to begin', () => hosting.state.phase !== 'waiting');
    if (hosting.state.phase === 'setup') await hosting.ok('setup', { setup: 'bnnb' });
    await Promise.all(seats.map((seat) => seat.reach(0)));
    await play(seats, 'a4b4', 'a7b7');
    return hosting;
  }

  async function wake(phone, reconnect) {
    reconnect();
    await phone.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }

  test('a phone that slept on an invitation and a challenge wakes to the match, and the invitation is gone', async (t) => {
    const [me, rival, friend] = await (await sharedServer()).players(3);
    const phone = await open(t, '/', me, PHONE);
    await phone.pick('Way to play', 'vs Friend');
    await phone.press('Get a link to share');
    await phone.sees('.invite');
    const invitation = phone.matchId;
    await phone.page.getByRole('link', { name: 'Lobby' }).tap();
    await phone.press('Post a challenge');
    await phone.confirm('Post');
    await phone.sees('.challenge.mine');
    const { challenges } = await rival.ok('lobby', { game: 'janggi' });
    const challenge = challenges.find(({ players }) => Object.values(players).includes(me.nickname));

    const reconnect = cutOff(phone);
    const live = await playElsewhere(me, rival, challenge.match);
    await friend.refused('match-over', 'join', { match: invitation });
    await wake(phone, reconnect);
    await phone.seesMoves(2);
    await assertPlaysOn(phone, live);
  });

  test('a phone that wakes to two matches, which were not exclusive, ends neither', async (t) => {
    const [me, rival, friend] = await (await sharedServer()).players(3);
    const invitation = await create(me, 'friend');
    const challenge = await create(me, 'friend', { public: true });
    const phone = await open(t, '/lobby', me, PHONE);
    await phone.sees('.challenge.mine');
    await eventually('both to be followed', () => sentOfType(phone, 'watch').length >= 2);

    const reconnect = cutOff(phone);
    await playElsewhere(me, rival, challenge.match);
    await join(friend, invitation.match);
    await wake(phone, reconnect);
    await phone.sees('[data-phase=playing]');
    await assertPlaysOn(phone, challenge);
    await phone.sees('.running-match');
    await assertPlaysOn(phone, invitation);
  });

  test('Withdraw on a stale list says that it came too late', async (t) => {
    const [me, rival] = await (await sharedServer()).players(2);
    const { match } = await create(me, 'friend', { public: true });
    const person = await open(t, '/lobby', me);
    await person.sees('.challenge.mine');
    person.proxy.stall();
    const live = await playElsewhere(me, rival, match);
    await person.press('Withdraw');
    person.proxy.resume();
    await person.seesMoves(2);
    await assertPlaysOn(person, live);
    await person.sawMessage('.toast', 'Too late to withdraw');
  });

  test('the question of cancelling does not become one of resigning when the opponent moves', async (t) => {
    const { han, person } = await atBoard(t, ['a4b4']);
    await person.press('Cancel');
    await person.sees('dialog', 'Cancel this match?');
    await han.move('a7b7');
    await person.seesMoves(2);
    assert.deepEqual(await person.page.locator('dialog .buttons button').allTextContents(), ['Keep playing']);
    await person.sees('dialog', 'can no longer be cancelled');
    await person.confirm('Keep playing');
    await assertPlaysOn(person, han);

    await person.press('Resign');
    await person.confirm('Resign');
    assert.equal((await han.next('ended')).reason, 'resign');
  });

  test('a cancellation that crosses the opponent’s move is refused, and one in time cancels', async (t) => {
    const { han, person } = await atBoard(t, ['a4b4'], { terms: { clock: null } });
    person.proxy.stall();
    await han.move('a7b7');
    await person.press('Cancel');
    await person.confirm('Cancel the match');
    person.proxy.resume();
    await person.seesMoves(2);
    await assertPlaysOn(person, han);
    await person.sawMessage('.toast', 'can no longer be cancelled');

    const early = await atBoard(t, ['a4b4']);
    await early.person.press('Cancel');
    await early.person.confirm('Cancel the match');
    await early.person.sees('.result', 'Match cancelled');
  });

  test('a restart that was promised to be free does not resign when the AI has moved unseen', async (t) => {
    const [me] = await (await sharedServer()).players(1);
    const seat = await create(me, 'ai', { level: 'beginner' });
    const person = await open(t, `/match/${seat.match}`, me);
    await person.mayMove();
    person.proxy.stall();
    await seat.move('a4b4');
    await seat.reach(2);
    await person.press('Restart');
    await person.sees('dialog', 'does not count');
    await person.confirm('Restart');
    person.proxy.resume();
    await eventually('the old match to be left', () => person.sent.some(({ type }) => /abort|resign/.test(type)));
    await assertPlaysOn(person, seat);
    await person.sawMessage('.toast', 'can no longer be cancelled');
  });

  test('the win can be claimed only while the absent side is on move', async (t) => {
    const { han, person } = await atBoard(t, ['a4b4', 'a7b7']);
    await han.client.close();
    await person.sees('.player.top', 'Offline');
    assert.equal(await person.page.locator('.match-prompt').count(), 0);
    await person.move('a1a10');
    await person.press('Claim the win');
    await person.sees('.result', 'You won');
  });

  test('no claim is offered where the clock gives a day a move', async (t) => {
    const terms = { clock: { byoyomi: 86_400, periods: 1 } };
    const { han, person } = await atBoard(t, ['a4b4', 'a7b7', 'a1a10'], { terms });
    await han.client.close();
    await person.sees('.player.top', 'Offline');
    assert.equal(await person.page.locator('.match-prompt').count(), 0);
  });
});
