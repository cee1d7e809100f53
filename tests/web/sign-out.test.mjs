// A nickname stays its owner's, in Chromium: on a shared computer, in a browser that was closed, and in Safari.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { beat, create, play, sitDown } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { useSharedServer } from './support/shared-server.mjs';

async function enter(person, text) {
  await person.page.getByRole('dialog').getByRole('textbox').fill(text);
  await person.page.keyboard.press('Enter');
}

const shownCode = (person) => person.page.getByRole('textbox', { name: 'Recovery code' }).inputValue();
const stored = (person) => person.page.evaluate(() => JSON.stringify(localStorage));
const isRefusedToken = async (daeguk, { token }) =>
  (await daeguk.connect()).refused('bad-token', 'hello', { protocol: 1, token });

describe('a nickname stays its owner’s', () => {
  const visit = useBrowser();
  const sharedServer = useSharedServer();

  test('signing out warns, offers a code, reaches every tab, and keeps the next user out', async (t) => {
    const daeguk = await sharedServer();
    const me = await daeguk.player();
    await create(me, 'self');
    const person = await visit(t, daeguk.url, { as: me });
    const tab = await person.newTab(daeguk.url);
    await tab.sees('.nickname a', me.nickname);
    await person.press('Manage');
    await person.confirm('Sign out');
    await person.sees('dialog .caution', 'has no recovery code');
    await person.sees('dialog .caution', 'You have a match in play');
    await person.confirm('Make a code');
    const code = await shownCode(person);
    await person.confirm('Sign out');
    await person.sawMessage('.toast', 'You have signed out');
    await Promise.all([person.seesNo('.nickname a'), tab.seesNo('.nickname a'), tab.seesNo('.unfinished')]);
    await isRefusedToken(daeguk, me);
    assert.ok(!(await stored(person)).includes(me.token));

    await person.press('Change');
    await enter(person, me.nickname);
    await person.sees('dialog .error', 'That nickname is taken');
    await person.confirm('Use a recovery code');
    await enter(person, code);
    await Promise.all([person.sees('.nickname a', me.nickname), tab.sees('.nickname a', me.nickname)]);
  });

  test('a token can be removed from the browser while the server is away', async (t) => {
    const daeguk = await serve(t);
    const me = await daeguk.player();
    const person = await visit(t, daeguk.url, { as: me });
    await person.press('Manage');
    await daeguk.kill();
    await person.confirm('Sign out');
    await person.confirm('Remove it');
    await person.seesNo('.nickname a');
    assert.ok(!(await stored(person)).includes(me.token));
  });

  test('signing out everywhere else tells the other device, and leaves this one', async (t) => {
    const daeguk = await sharedServer();
    const me = await daeguk.player();
    const other = await daeguk.hello({ recovery_code: (await me.ok('recovery-code')).code });
    const library = await visit(t, daeguk.url, { as: other });
    await library.sees('.nickname a');
    const phone = await visit(t, daeguk.url, { ...PHONE, as: me });
    await phone.press('Manage');
    await phone.confirm('Sign out everywhere else');
    await phone.confirm('Sign them out');
    await library.sees('.signed-out-reason', 'Another device has signed this browser out');
    await isRefusedToken(daeguk, other);
    await phone.confirm('Make a code');
    assert.equal((await daeguk.hello({ recovery_code: await shownCode(phone) })).nickname, me.nickname);
  });

  test('a browser that was closed when its nickname was deleted does not register it again', async (t) => {
    const daeguk = await sharedServer();
    const me = await daeguk.player();
    await me.ok('delete-nickname');
    // The second is what version 0.1.0 stored once it had been refused the token.
    for (const as of [me, { nickname: me.nickname }]) {
      const person = await visit(t, daeguk.url, { as });
      await person.sees('.signed-out-reason', 'no longer exists');
      await person.confirm('OK');
      await person.press('Play');
      await person.sees('.match');
      assert.equal((await daeguk.http('GET', `/api/players/${me.nickname}`)).status, 404);
    }
  });

  test('the nickname from before a recovery code is listed, to switch to or sign out of', async (t) => {
    const daeguk = await sharedServer();
    const [earlier, later] = await daeguk.players(2);
    const person = await visit(t, daeguk.url, { as: earlier });
    await person.press('Manage');
    await person.confirm('Use a recovery code');
    await enter(person, (await later.ok('recovery-code')).code);
    await person.sees('.nickname a', later.nickname);
    for (const { nickname } of [earlier, later]) {
      await person.press('Manage');
      await person.confirm(`Switch to \u2068${nickname}\u2069`);
      await person.sees('.nickname a', nickname);
    }

    await person.press('Manage');
    await person.confirm(`Sign out of \u2068${earlier.nickname}\u2069`);
    await person.confirm('Sign out without a code');
    await person.sawMessage('.toast', 'You have signed out');
    await isRefusedToken(daeguk, earlier);
    assert.ok(!(await stored(person)).includes(earlier.token));
    await person.sees('.nickname a', later.nickname);
  });

  test('a recovery code is offered with the first counted result, and says why', async (t) => {
    const daeguk = await sharedServer();
    const [me, rival] = await daeguk.players(2);
    const [cho, han] = await sitDown(me, rival);
    const person = await visit(t, `${daeguk.url}/match/${cho.match}`, { ...PHONE, as: me });
    await play([cho, han], 'a4b4', 'a7b7');
    await person.seesMoves(2);
    await han.resign();
    await person.page.locator('.result .recovery-offer', { hasText: /Safari .* seven days/ }).click();
    await person.confirm('Make a code');
    assert.equal((await daeguk.hello({ recovery_code: await shownCode(person) })).nickname, me.nickname);
    await person.seesNo('.recovery-offer');
  });

  test('the offer waits on the front page until it is answered', async (t) => {
    const daeguk = await sharedServer();
    const [taker, decliner] = await daeguk.players(2);
    await beat(taker, decliner);
    for (const [as, answer] of [
      [taker, 'Make a code'],
      [decliner, 'No, thanks'],
    ]) {
      const person = await visit(t, daeguk.url, { as });
      await person.page.locator('.recovery-offer').click();
      await person.confirm(answer);
      await person.seesNo('.recovery-offer');
      if (as === taker) assert.match(await shownCode(person), /^(\w{4}-){4}\w{4}$/);
      assert.match(await stored(person), /offerAnswered/);
    }
  });
});
