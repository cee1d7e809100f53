// A player always learns of a match that has begun, of their turn in it, and of a rematch offer, whatever they reload.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { create, join, play, sitDown } from '../e2e/support/seat.mjs';
import { cutOff, seesTitle, useBadNetwork } from './support/bad-network.mjs';
import { PHONE } from './support/browser.mjs';

describe('a running match', () => {
  const { sharedServer, open, atBoard } = useBadNetwork();
  const leaveBoard = ({ page }) => page.getByRole('link', { name: 'Rules' }).click();

  test('a host who reloads as the challenge is taken is brought to the board, but only once', async (t) => {
    const [me, rival] = await (await sharedServer()).players(2);
    const { match } = await create(me, 'friend', { public: true });
    const person = await open(t, '/lobby', me);
    await person.sees('.challenge.mine');
    const lobby = person.page.url();
    const reconnect = cutOff(person);
    await join(rival, match);
    await person.page.goto('about:blank');
    reconnect();
    await person.page.goto(lobby);
    await person.mayMove();
    assert.equal(person.matchId, match);

    await leaveBoard(person);
    await person.page.reload();
    await person.sees('.running-match', 'Your move');
    assert.match(person.page.url(), /\/guide$/);
  });

  test('every other page and the title say whose turn it is, until the match ends', async (t) => {
    const { cho, han, person } = await atBoard(t, ['a4b4', 'a7b7', 'a1a10'], PHONE);
    assert.equal(await person.page.locator('.running-match').count(), 0);
    await leaveBoard(person);
    await person.sees('.running-match', new RegExp(`Opponent’s move.*${han.client.nickname}`));
    await seesTitle(person, 'Opponent’s move · ');

    person.proxy.drop();
    await han.move('i7h7');
    for (const path of ['/ranking', '/lobby', '/study', '/records', `/player/${cho.client.nickname}`, '/nowhere']) {
      await person.sees('.running-match.mine', /Your move\d+:\d\d/);
      await seesTitle(person, 'Your move · ');
      await person.page.goto(new URL(path, person.page.url()).href);
    }
    await person.page.locator('.running-match a').tap();
    await person.mayMove();

    await leaveBoard(person);
    await person.sees('.running-match');
    await han.resign();
    await person.seesNo('.running-match');
    await person.page.waitForFunction(() => !document.title.includes('move ·'));
  });

  test('matches begun on another device are shown, the one that needs a move first', async (t) => {
    const [me, first, second] = await (await sharedServer()).players(3);
    await create(me, 'self');
    const person = await open(t, '/guide', me);
    await play(await sitDown(me, first), 'a4b4');
    await person.sees('.running-match', 'Opponent’s move');
    await sitDown(me, second);
    await person.sees('.running-match', new RegExp(`Your move.*${second.nickname}.*\\+1 more`));
    assert.match(person.page.url(), /\/guide$/);
  });

  test('a rematch offer survives a reload by either player, at the board and away from it', async (t) => {
    const { han, person: offering } = await atBoard(t, ['a4b4', 'a7b7']);
    const asked = await open(t, `/match/${han.match}`, han.client);
    await han.resign();
    await offering.press('See the board');
    await offering.press('Rematch');
    await asked.sees('.match-prompt', 'Your opponent offers a rematch.');

    await offering.page.reload();
    await offering.sees('.match-prompt', 'You offered a rematch.');
    const tab = await open(t, `/match/${han.match}`, han.client);
    await tab.sees('.match-prompt', 'Your opponent offers a rematch.');
    await leaveBoard(asked);
    await asked.page.reload();
    await asked.sees('.rematch-banner');
    await asked.press('Accept');
    await Promise.all([offering.sees('[data-phase=setup]'), asked.sees('[data-phase=setup]')]);
    assert.equal(offering.matchId, asked.matchId);
  });
});
