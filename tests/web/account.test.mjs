// Owning a nickname in Chromium: carrying it, renaming it, deleting it, and losing it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { beat, create } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { admin, useServer } from './support/shared-server.mjs';

async function enter(person, text) {
  await person.page.getByRole('dialog').getByRole('textbox').fill(text);
  await person.page.keyboard.press('Enter');
}

describe('a nickname', () => {
  const visit = useBrowser();
  const club = useServer();

  test('is carried to a phone by its code, renamed on both, and deleted with its matches left anonymous', async (t) => {
    const daeguk = await club();
    const [me, rival] = await daeguk.players(2);
    await beat(me, rival);
    const practice = await create(me, 'self');
    const desk = await visit(t, daeguk.url, { as: me });
    await desk.press('Manage');
    await desk.confirm('Recovery code');
    await desk.confirm('Make a code');
    const code = await desk.page.getByRole('textbox', { name: 'Recovery code' }).inputValue();
    await desk.confirm('Back');

    const phone = await visit(t, daeguk.url, PHONE);
    await phone.press('Change');
    await phone.confirm('Use a recovery code');
    await enter(phone, 'aaaa-bbbb');
    await phone.sees('dialog .error', 'That code is not right');
    await enter(phone, code.toUpperCase());
    await phone.sees('.nickname a', me.nickname);
    await phone.sees('.unfinished');

    await enter(desk, 'Renamed');
    await Promise.all([desk.sees('.nickname a', 'Renamed'), phone.sees('.nickname a', 'Renamed')]);
    assert.equal((await daeguk.get('/api/players/Renamed')).games.janggi.wins, 1);

    await desk.press('Manage');
    await desk.confirm('Delete this nickname');
    await enter(desk, 'yes');
    await desk.sees('dialog .error', 'That is not your nickname.');
    await enter(desk, 'Renamed');
    await desk.sees('dialog .error', 'Finish or cancel your matches');
    await practice.resign();
    await desk.confirm('Delete for good');
    await Promise.all([desk, phone].map((person) => person.sees('.farewell', /Renamed.* has been deleted/)));
    await desk.confirm('OK');
    await desk.seesNo('.nickname a');

    await desk.page.goto(`${daeguk.url}/player/${rival.nickname}`);
    await desk.page.getByRole('link', { name: 'vs Anonymous' }).click();
    await desk.sees('[data-side=cho]', 'Anonymous');
    assert.deepEqual(await desk.page.locator('.player a').allTextContents(), [rival.nickname]);
  });

  test('that is reset or banned says so, whether its player is there at the time or comes later', async (t) => {
    const daeguk = await club();
    const me = await daeguk.player();
    const person = await visit(t, daeguk.url, { as: me });
    await person.sees('.nickname a');
    const [code] = (await admin(daeguk, 'reset-token', me.nickname)).match(/(\w{4}-){4}\w{4}/);
    await person.sees('.farewell', 'The operator has reset the keys');
    await person.confirm('Use a recovery code');
    await enter(person, code);
    await person.sees('.nickname a', me.nickname);
    await (await visit(t, daeguk.url, { as: me })).sees('.farewell', 'no longer works');

    await admin(daeguk, 'ban', me.nickname);
    await person.sees('.farewell', 'The operator has banned');
    await person.confirm('OK');
    await person.press('Change');
    await enter(person, me.nickname);
    await person.sees('.farewell', 'The operator has banned');
    await person.sees('.connection.online');

    await admin(daeguk, 'unban', me.nickname);
    await person.confirm('OK');
    await person.press('Change');
    await enter(person, me.nickname);
    await person.sees('.nickname a', me.nickname);
  });
});
