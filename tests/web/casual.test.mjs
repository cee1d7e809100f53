// Casual matches in Chromium, and the words for results that do not count.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { beat, create, join } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';

describe('casual matches', () => {
  const visit = useBrowser();

  test('a casual search is marked for others, and its tile pairs them casually', async (t) => {
    const daeguk = await serve(t);
    const first = await visit(t, `${daeguk.url}/lobby?game=omok`);
    const second = await visit(t, `${daeguk.url}/lobby?game=omok`, { ...PHONE, locale: 'ko-KR' });
    await first.pick('Match type', 'Casual');
    await first.press('3 min +2 s');
    await second.page.locator('.tiles button', { hasText: /3분.*친선전.*1명 대기/ }).tap();
    await Promise.all([first.sees('.terms', 'Casual'), second.sees('.terms', '친선전')]);
    assert.equal((await daeguk.get(`/api/matches/${first.matchId}`)).casual, true);
  });

  test('a challenge and an invitation can be casual, and the choice is not remembered', async (t) => {
    const daeguk = await serve(t);
    const [me, rival] = await daeguk.players(2);
    await create(rival, 'friend', { public: true, casual: true });
    const person = await visit(t, `${daeguk.url}/lobby`, { as: me });
    await person.sees('.challenge', 'Casual');
    await person.press('Post a challenge');
    await person.page.getByRole('dialog').getByRole('radio', { name: 'Casual' }).check();
    await person.confirm('Post');
    await person.sees('.challenge.mine', 'Casual');

    await person.page.goto(daeguk.url);
    await person.page.locator('.modes input').nth(1).check();
    assert.ok(await person.page.getByRole('radio', { name: 'Rated' }).isChecked());
    await person.pick('Match type', 'Casual');
    await person.page.locator('.start').click();
    await person.page.waitForURL((url) => url.pathname !== '/');
    await join(rival, person.matchId);
    await person.sees('.terms', 'Casual');
  });

  test('a result says that it was casual, or too short', async (t) => {
    const daeguk = await serve(t, { 'short-wins-per-day': 0 });
    const players = await daeguk.players(2);
    for (const [casual, words] of [
      [true, 'a casual match'],
      [false, 'too many short wins'],
    ]) {
      const { match } = await beat(...players, { casual });
      await (await visit(t, `${daeguk.url}/match/${match}`)).sees('.notice', words);
    }
  });
});
