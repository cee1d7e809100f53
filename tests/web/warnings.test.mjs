// The page says beforehand what a tap will cost, and afterwards what was done for the player.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { create, sitDown } from '../e2e/support/seat.mjs';
import { cutOff, sentOfType, useBadNetwork } from './support/bad-network.mjs';
import { useBrowser } from './support/browser.mjs';
import { installFakeTimers, pauseTimers } from './support/fake-timers.mjs';

describe('warnings', () => {
  const { sharedServer, open, atBoard } = useBadNetwork();

  test('a move that lets the other side win by passing in bikjang is marked, with the reason', async (t) => {
    const { person } = await atBoard(t, ['a4b4', 'e7d7']);
    await person.sees('.notice.warning', 'makes a bikjang: Han can pass and win on points');
    await person.mayMove();
    await person.tap('e4');
    await person.sees('[data-target=d4].risky');
    await person.sees('[data-target=e5]:not(.risky)');
  });

  test('a pass that lets the other side win by passing too is confirmed first', async (t) => {
    const { person } = await atBoard(t, [], { terms: { rules: 'modern' } });
    await person.press('Pass');
    await person.sees('dialog', 'Han can then pass too, and win on points.');
    await person.confirm('Keep playing');
    await person.move('a4b4');
    assert.deepEqual(sentOfType(person, 'move').map(({ move }) => move), ['a4b4']);
  });

  for (const [help, request] of [['Hint', 'hint'], ['Undo', 'takeback']]) {
    test(`the first ${help} says that a win will not count, and no later help asks again`, async (t) => {
      const me = await (await sharedServer()).player();
      const person = await open(t, `/match/${(await create(me, 'ai', { level: 'beginner' })).match}`, me);
      await person.move('a4b4');
      await person.mayMove();
      await person.press(help);
      await person.sees('dialog', 'the win will not count');
      await person.confirm('Keep playing');
      assert.deepEqual(sentOfType(person, request), []);
      await person.press(help);
      await person.confirm(help);
      await (help === 'Hint' ? person.sees('.board .arrow') : person.seesMoves(0));
      await person.page.reload();
      await person.press('Hint');
      await person.sees('.board .arrow');
    });
  }

  test('the clock stands while the server is away, and runs again once it is back', async (t) => {
    const terms = { clock: { main: 600 } };
    const { person } = await atBoard(t, ['a4b4', 'a7b7'], { terms, prepare: installFakeTimers });
    const shown = () => person.page.locator('.player.bottom .clock b').textContent();
    const restore = cutOff(person);
    await person.sees('.notice', 'No connection');
    await pauseTimers(person.page);
    await person.page.clock.runFor(1000);
    const atTheLoss = await shown();
    await person.page.clock.runFor(30_000);
    assert.equal(await shown(), atTheLoss);

    restore();
    await person.page.clock.resume();
    await person.sees('.connection.online');
    await person.page.locator('.player.bottom .clock b', { hasNotText: await shown() }).waitFor();
  });
});

describe('the time to choose a set-up', () => {
  const visit = useBrowser();

  test('when it runs out, the page says that the default was taken', async (t) => {
    const daeguk = await serve(t, { 'setup-time': 4 });
    const person = await visit(t, daeguk.url);
    await person.pick('Your side', 'Cho');
    await person.press('Play');
    await person.sees('.notice.warning', 'Time ran out, so Cho has the default set-up: Inner elephants.');
    await person.move('a4b4');
    await person.seesMoves(2);
    assert.equal(await person.page.getByText('Time ran out').count(), 0);
  });
});

describe('finding one’s way', () => {
  const { sharedServer, open, atBoard } = useBadNetwork();

  test('unfinished matches are discarded from the front page, and a loss is named first', async (t) => {
    const daeguk = await sharedServer();
    const me = await daeguk.player();
    const begun = await create(me, 'ai', { level: 'beginner' });
    await begun.move('a4b4');
    await begun.reach(2);
    const fresh = await create(me, 'self', { game: 'omok', side: 'black' });
    const person = await open(t, '/', me);
    await person.press('Show all 2');
    await person.press('Discard: Practice');
    await person.confirm('Discard');
    assert.equal((await fresh.next('ended')).reason, 'aborted');
    await person.press('Discard: vs AI Beginner');
    await person.sees('dialog', 'you resign it, and lose');
    await person.confirm('Resign');
    assert.equal((await begun.next('ended')).reason, 'resign');
    await person.seesNo('.unfinished');
  });

  test('/?game=janggi goes to janggi during an omok match, and / to the match', async (t) => {
    const [black] = await sitDown(...(await (await sharedServer()).players(2)), { game: 'omok', side: 'black' });
    const person = await open(t, `/match/${black.match}`, black.client);
    await person.mayMove();
    const named = await person.newTab(new URL('/?game=janggi', person.proxy.url).href);
    await named.sees('.running-match');
    await named.sees('.games [aria-current]', 'Janggi');
    await (await person.newTab(person.proxy.url)).sees('.board.omok');
    assert.equal(new URL(named.page.url()).search, '?game=janggi');
  });

  test('Back closes a dialog and stays, and leaves the page once none is open', async (t) => {
    const person = await open(t, '/guide');
    const back = () => person.page.evaluate(() => history.back());
    await person.page.getByRole('link', { name: 'Ranking', exact: true }).click();
    await person.press('Settings');
    await back();
    await person.seesNo('dialog');
    await person.sees('h1', 'Ranking');

    await person.press('Settings');
    await person.page.keyboard.press('Escape');
    await person.seesNo('dialog');
    await back();
    await person.sees('h1', 'How to play janggi');
  });

  test('Escape closes the result', async (t) => {
    const { person, han } = await atBoard(t, ['a4b4', 'a7b7']);
    await han.resign();
    await person.sees('.result');
    await person.page.keyboard.press('Escape');
    await person.seesNo('.result');
  });
});
