// The pages around the board, and how the client is delivered.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { beat } from '../e2e/support/seat.mjs';
import { useBrowser } from './support/browser.mjs';
import { onLan } from './support/screens.mjs';

describe('pages', () => {
  const visit = useBrowser();

  test('the first load is at most 200 KB with gzip, and every asset is cached by its content', async (t) => {
    const daeguk = await serve(t);
    const responses = [];
    const person = await visit(t, onLan(daeguk), {
      prepare: (page) => page.on('response', (got) => responses.push(got)),
    });
    await person.press('Play');
    await person.sees('.picker');

    let bytes = 0;
    for (const response of responses) {
      const { pathname } = new URL(response.url());
      const headers = await response.allHeaders();
      const { responseBodySize, responseHeadersSize } = await response.request().sizes();
      bytes += responseBodySize + responseHeadersSize;
      assert.notEqual(headers['content-encoding'], 'br');
      if (!pathname.startsWith('/assets/')) continue;
      const content = Buffer.from(await (await fetch(daeguk.url + pathname)).arrayBuffer());
      assert.ok(pathname.includes(createHash('sha256').update(content).digest('hex').slice(0, 10)), pathname);
      assert.match(headers['cache-control'], /immutable/);
    }
    t.diagnostic(`first load: ${bytes} bytes in ${responses.length} requests`);
    assert.equal(responses.filter((response) => response.url().endsWith('.wasm')).length, 1);
    assert.ok(bytes <= 200_000, `${bytes} bytes`);
    assert.match(responses[0].headers()['content-security-policy'], /default-src 'none'/);
  });

  test('the ranking filters and pages, keeps one’s own row in view, and leads to a replay', async (t) => {
    const daeguk = await serve(t);
    const [me, ...winners] = await daeguk.players(52);
    for (let from = 0; from < winners.length; from += 17) {
      await Promise.all(winners.slice(from, from + 17).map((winner) => beat(winner, me)));
    }
    const person = await visit(t, `${daeguk.url}/ranking`, { as: me });
    await person.sees('tfoot .mine', new RegExp(`^52${me.nickname}You.*0510%$`));
    await person.press('Next page');
    await person.sees('tbody .mine');
    await person.sees('.pager', '51–52 of 52 players');

    await person.pick('Opponent', 'AI');
    await person.pick('Level', 'Master');
    await person.sees('.placeholder', 'Nobody here yet');
    await person.pick('Opponent', 'People');
    await person.pick('Period', 'Today');
    await person.page.reload();
    assert.ok(await person.page.getByRole('radio', { name: 'Today' }).isChecked());

    await person.page.locator('tbody a').first().click();
    await person.sees('.record', 'Rank1Wins1Losses0');
    await person.page.getByRole('link', { name: `Won vs ${me.nickname}` }).click();
    await person.sees('.status', /Cho wins · Resignation.*Counted/);
    await person.press('First position');
    await person.seesPiece('Pa4');
    await person.press('Replay');
    await person.seesPiece('pb7');
    await person.page.goBack();
    await person.sees('.record');
  });

  test('a nickname that looks like markup or a path stays text everywhere', async (t) => {
    const daeguk = await serve(t);
    const name = '<img src=x>/?#%.';
    const person = await visit(t, daeguk.url);
    const rename = async (to) => {
      await person.page.getByRole('textbox', { name: 'Nickname' }).fill(to);
      await person.confirm('Use this name');
    };
    await person.press('Change');
    await rename('x');
    await person.sees('dialog .error', '2 to 16 characters');
    await rename(name);
    await person.sees('.nickname a', name);

    const [{ token }] = await person.page.evaluate(() => JSON.parse(localStorage['daeguk.account']).known);
    await beat(await daeguk.again({ token }), await daeguk.player());
    for (const [link, place] of [
      ['header nav a[href="/ranking"]', 'tbody'],
      ['tbody a', 'h1'],
      ['.rows a', '.player'],
    ]) {
      await person.page.locator(link).first().click();
      await person.sees(place, name);
      await person.page.reload();
      await person.sees(place, name);
      assert.equal(await person.page.locator('img').count(), 0);
    }

    // Another name, and back: the first one's token was kept.
    await person.page.goto(daeguk.url);
    for (const next of ['second', name]) {
      await person.press('Manage');
      await person.confirm('Switch nickname');
      await rename(next);
      await person.sees('.nickname a', next);
    }
  });

  test('the language and theme follow the browser until they are switched', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, `${daeguk.url}/guide`, { locale: 'ko-KR', colorScheme: 'dark' });
    await person.sees('[lang=ko][data-theme=dark] h1', '장기 두는 법');
    const horse = person.page.getByRole('img', { name: /^마의 행마/ });
    assert.equal(await horse.locator('[data-target]').count(), 6);
    await person.press('EN: View in English');
    await person.page.emulateMedia({ colorScheme: 'light' });
    await person.sees('[lang=en][data-theme=light] h1', 'How to play janggi');
    await person.page.reload();
    await person.sees('h3', 'Chariot 13 pts');
  });

  test('an address that leads nowhere says so', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, `${daeguk.url}/nowhere`);
    await person.sees('.placeholder', 'There is no such page.');
    await person.page.goto(`${daeguk.url}/player/nobody`);
    await person.sees('.placeholder', 'Nobody has that nickname.');
    await person.page.goto(`${daeguk.url}/match/abcdefgh`);
    await person.sees('.placeholder', 'There is no such match.');
  });

  test('the page plays where storage is blocked', async (t) => {
    const daeguk = await serve(t);
    const block = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        },
      });
    const person = await visit(t, daeguk.url, { prepare: (page) => page.addInitScript(block) });
    await person.press('Play');
    await person.press('Inner elephants');
    await person.mayMove();
  });
});
