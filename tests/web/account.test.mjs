// Owning a nickname in Chromium: carrying it, renaming it, deleting it, and losing it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { beat, create } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { admin, useSharedServer } from './support/shared-server.mjs';

async function enter(person, text) {
  await person.page.getByRole('dialog').getByRole('textbox').fill(text);
  await person.page.keyboard.press('Enter');
}

describe('a nickname', () => {
  const visit = useBrowser();
  const sharedServer = useSharedServer();

  test('is carried to a phone by its code, renamed on both, and deleted with its matches left anonymous', async (t) => {
    const daeguk = await sharedServer();
    const [me, rival] = await daeguk.players(2);
    await beat(me, rival);
    const practice = await create(me, 'self');
    const desktop = await visit(t, daeguk.url, { as: me });
    await desktop.press('Manage');
    await desktop.confirm('Recovery code');
    await desktop.confirm('Make a code');
    const code = await desktop.page.getByRole('textbox', { name: 'Recovery code' }).inputValue();
    await desktop.confirm('Back');

    const phone = await visit(t, daeguk.url, PHONE);
    await phone.press('Change');
    await phone.confirm('Use a recovery code');
    await enter(phone, 'aaaa-bbbb');
    await phone.sees('dialog .error', 'That code is not right');
    await enter(phone, code.toUpperCase());
    await phone.sees('.nickname a', me.nickname);
    await phone.sees('.unfinished');

    await enter(desktop, 'Renamed');
    await Promise.all([desktop.sees('.nickname a', 'Renamed'), phone.sees('.nickname a', 'Renamed')]);
    assert.equal((await daeguk.get('/api/players/Renamed')).games.janggi.wins, 1);

    await desktop.press('Manage');
    await desktop.confirm('Delete this nickname');
    await enter(desktop, 'yes');
    await desktop.sees('dialog .error', 'That is not your nickname.');
    await enter(desktop, 'Renamed');
    await desktop.sees('dialog .error', 'Finish or cancel your matches');
    await practice.resign();
    await desktop.confirm('Delete for good');
    await Promise.all(
      [desktop, phone].map((person) => person.sees('.signed-out-reason', /Renamed.* has been deleted/)),
    );
    await desktop.confirm('OK');
    await desktop.seesNo('.nickname a');

    await desktop.page.goto(`${daeguk.url}/player/${rival.nickname}`);
    await desktop.page.getByRole('link', { name: 'vs Anonymous' }).click();
    await desktop.sees('[data-side=cho]', 'Anonymous');
    assert.deepEqual(await desktop.page.locator('.player a').allTextContents(), [rival.nickname]);
  });

  test('that is reset or banned says so, whether its player is there at the time or comes later', async (t) => {
    const daeguk = await sharedServer();
    const me = await daeguk.player();
    const person = await visit(t, daeguk.url, { as: me });
    await person.sees('.nickname a');
    const [code] = (await admin(daeguk, 'reset-token', me.nickname)).match(/(\w{4}-){4}\w{4}/);
    await person.sees('.signed-out-reason', 'The operator has reset the keys');
    await person.confirm('Use a recovery code');
    await enter(person, code);
    await person.sees('.nickname a', me.nickname);
    await (await visit(t, daeguk.url, { as: me })).sees('.signed-out-reason', 'no longer works');

    await admin(daeguk, 'ban', me.nickname);
    await person.sees('.signed-out-reason', 'The operator has banned');
    await person.confirm('OK');
    await person.press('Change');
    await enter(person, me.nickname);
    await person.sees('.signed-out-reason', 'The operator has banned');
    await person.sees('.connection.online');

    await admin(daeguk, 'unban', me.nickname);
    await person.confirm('OK');
    await person.press('Change');
    await enter(person, me.nickname);
    await person.sees('.nickname a', me.nickname);
  });
});
