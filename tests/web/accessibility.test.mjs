// axe-core over every screen, and no screen wider than its window.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import axe from 'axe-core';

import { serve } from '../e2e/support/daeguk.mjs';
import { DESKTOP, PHONE, useBrowser } from './support/browser.mjs';
import { visitClubScreens } from './support/club-screens.mjs';
import { visitGameScreens } from './support/game-screens.mjs';
import { onLan, populate, visitScreens } from './support/screens.mjs';

const NAMES = ['WWWWWWWWWWWWWWWW', 'Minji', '열여섯글자를가득채운아주긴닉네임', '외통수'];

/** Every violation, however minor. */
async function axeViolations(page) {
  // Text that is fading would be judged by the contrast of that instant.
  await page.evaluate(() => document.querySelector('.callout')?.getAnimations()[0]?.finish());
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
  return violations.flatMap(({ id, impact, nodes }) => nodes.map(({ target }) => `${impact} ${id} at ${target}`));
}

describe('accessibility', () => {
  const visit = useBrowser();

  for (const [name, options, walks] of [
    [
      'a phone, light, in Korean',
      { ...PHONE, colorScheme: 'light', locale: 'ko-KR' },
      [visitGameScreens, visitClubScreens, visitScreens],
    ],
    ['a desktop, dark, in English', { ...DESKTOP, colorScheme: 'dark' }, [visitScreens]],
  ]) {
    test(`every screen passes axe-core and fits ${name}`, async (t) => {
      const daeguk = await serve(t);
      const accounts = await populate(daeguk, NAMES);
      const person = await visit(t, onLan(daeguk), { ...options, as: accounts.me });
      const faults = [];
      let screens = 0;
      const inspect = async (screen) => {
        screens++;
        for (const fault of await axeViolations(person.page)) faults.push(`${screen}: ${fault}`);
        const width = await person.page.evaluate(() => document.querySelector('main').scrollWidth);
        if (width > options.viewport.width) faults.push(`${screen}: ${width} px wide`);
      };
      for (const walk of walks) await walk({ daeguk, person, ...accounts }, inspect);
      t.diagnostic(`${screens} screens`);
      assert.deepEqual(faults, []);
    });
  }
});
