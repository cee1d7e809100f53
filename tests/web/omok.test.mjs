// Omok in Chromium: chosen on the front page, and played to its end.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';

async function place(person, points) {
  for (const point of points.split(' ')) {
    await person.mayMove();
    await person.tap(point);
    if (person.touch) {
      await person.sees(`[data-aim=${point}]`);
      await person.tap(point);
    }
    await person.sees(`[data-piece$=-${point}]`);
  }
}

describe('omok', () => {
  const visit = useBrowser();

  test('on a phone a tap aims and another plays, a forbidden point is refused, and the five is shown', async (t) => {
    const person = await visit(t, `${(await serve(t)).url}/?game=omok`, PHONE);
    await person.pick('Way to play', 'Practice');
    await person.pick('Rules', 'Renju');
    await person.press('Start practising');
    await person.mayMove();
    await person.tap('o15');
    await person.sees('.prompt', 'Tap o15 again');
    await place(person, 'f8 a1 g8 a3 h9 a5 h10 a7');
    await person.seesMoves(8);
    assert.equal(await person.button('Flip').count(), 0);

    await person.sees('[data-forbidden=h8]', '3·3');
    await person.mayMove();
    await person.tap('h8');
    await person.sawMessage('.notice.warning', 'two open threes');
    await place(person, 'e8 c1 d8 c3 h8');
    await person.sees('.result', /Black wins.*Five in a row/);
    await person.sees('[data-five="d8 e8 f8 g8 h8"]');
  });

  test('the game chosen on the front page is played against the AI, and the other pages follow it', async (t) => {
    const person = await visit(t, (await serve(t)).url);
    const { page } = person;
    await page.getByRole('link', { name: 'Omok' }).click();
    await person.pick('Your side', 'Black');
    await person.press('Play');
    await person.mayMove();
    await page.locator('[data-point=h8]').focus();
    for (const key of ['Home', 'PageDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await person.seesPiece('black-a2');

    // Scattered stones stop nothing, so the AI gets its five.
    while (
      await page
        .locator('.board.active, .result')
        .first()
        .evaluate((found) => found.matches('.board'))
    ) {
      const before = await page.locator('.list li').count();
      await page.locator('.cells > :nth-child(3n) > .live:nth-child(3n)').first().click();
      await person.seesMoves(before + 2);
    }
    await person.sees('.result', 'You lost');

    await page.getByRole('link', { name: 'Ranking', exact: true }).click();
    await person.sees('.games [aria-current]', 'Omok');
    await person.sees('.standings .mine');
    await page.getByRole('link', { name: 'Rules', exact: true }).click();
    await person.sees('h1', 'How to play omok');
    assert.deepEqual(await page.locator('.lesson [data-forbidden]').allTextContents(), ['3·3', '4·4', '6+']);
  });
});
