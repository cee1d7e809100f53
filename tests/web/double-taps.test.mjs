// The second half of a double tap does nothing to what the first has brought up.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { startWith } from '../e2e/support/positions.mjs';
import { create } from '../e2e/support/seat.mjs';
import { sentOfType, useBadNetwork } from './support/bad-network.mjs';
import { PHONE } from './support/browser.mjs';

/** In seconds. However slow the machine, a test's second tap is then part of a double one. */
const LONG_GUARD = 3600;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps `first`, and then `next` once that has appeared. */
async function doubleTap(person, first, next) {
  await first.waitFor();
  await person.guardTaps(LONG_GUARD);
  await first.tap();
  await next.waitFor();
  await person.page.touchscreen.tap(...(await middleOf(next)));
  await person.guardTaps(0);
}

describe('double taps', () => {
  const { sharedServer, open } = useBadNetwork();

  async function atMatch(t, opponent, terms) {
    const me = await (await sharedServer()).player();
    return open(t, `/match/${(await create(me, opponent, terms)).match}`, me, PHONE);
  }

  test('a control ignores taps for about half a second, with reduced motion too', async (t) => {
    const person = await open(t, '/', undefined, { ...PHONE, guardsTaps: true });
    const { animationName, animationDuration } = await person.button('Play').evaluate((button) => {
      const { animationName, animationDuration } = getComputedStyle(button);
      return { animationName, animationDuration };
    });
    assert.deepEqual([animationName, animationDuration], ['ignore-taps', '0.5s']);
    await person.press('Play');
    await person.press('Inner elephants');
    await person.mayMove();
  });

  test('confirming a resignation starts no new match', async (t) => {
    const person = await atMatch(t, 'ai', { level: 'beginner' });
    await person.move('a4b4');
    await person.mayMove();
    await person.press('Resign');
    await doubleTap(person, person.page.getByRole('dialog').getByRole('button', { name: 'Resign' }), person.button('Play again'));
    await person.press('See the board');
    assert.deepEqual(sentOfType(person, 'create'), []);
  });

  test('starting a match picks no set-up, and Han’s set-up does not pick Cho’s', async (t) => {
    const person = await open(t, '/', undefined, PHONE);
    await person.pick('Way to play', 'Practice');
    await doubleTap(person, person.button('Start practising'), person.button('Inner elephants'));
    const forCho = person.page.locator('.picker', { hasText: 'Choose Cho’s' }).getByRole('button', { name: 'Left' });
    await doubleTap(person, person.button('Left elephant'), forCho);
    await person.press('Right elephant');
    await person.mayMove();
    const { position } = await (await sharedServer()).get(`/api/matches/${person.matchId}`);
    assert.equal(position, startWith({ han: 'bnbn', cho: 'nbnb' }));
  });

  test('starting alkkagi takes no hint', async (t) => {
    const person = await open(t, '/?game=alkkagi', undefined, PHONE);
    await person.pick('Your side', 'Black');
    await doubleTap(person, person.button('Play'), person.button('Hint').and(person.page.locator(':enabled')));
    await person.press('Cancel'); // Which a dialog about the hint would cover.
    await person.sees('dialog', 'Cancel this match?');
    assert.deepEqual(sentOfType(person, 'hint'), []);
  });

  test('closing a dialog does not play on the board that it covered', async (t) => {
    const person = await atMatch(t, 'self', { game: 'omok', side: 'black' });
    await person.mayMove();
    await person.press('Restart');
    const spot = await middleOf(person.button('Keep playing'));
    await person.guardTaps(LONG_GUARD);
    await person.page.mouse.click(...spot);
    await person.seesNo('dialog');
    assert.ok(await person.page.evaluate((at) => document.elementFromPoint(...at).closest('.board') !== null, spot));
    await person.page.mouse.click(...spot);
    await person.guardTaps(0);
    await person.page.locator('[data-point=a1]').press('Enter');
    await person.seesPiece('black-a1');
  });

  test('one button can still be tapped again and again', async (t) => {
    const person = await atMatch(t, 'self');
    await person.move('a4b4', 'a7b7', 'i4h4');
    await person.mayMove();
    await person.guardTaps(LONG_GUARD);
    for (let tap = 0; tap < 3; tap++) await person.press('Previous move');
    await person.seesPiece('Pa4');
  });
});
