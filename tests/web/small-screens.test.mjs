// Every screen on small phones, in both languages: no action is off the screen, covered or cut.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { PHONE, SMALL_SCREENS, useBrowser } from './support/browser.mjs';
import { visitClubScreens } from './support/club-screens.mjs';
import { visitGameScreens } from './support/game-screens.mjs';
import { visitOfflineScreens } from './support/offline-screens.mjs';
import { unreachable } from './support/reach.mjs';
import { onLan, populate, visitScreens } from './support/screens.mjs';

const NAMES = ['WWWWWWWWWWWWWWWW', 'Minji', '열여섯글자를가득채운아주긴닉네임', '외통수'];

describe('small screens', () => {
  const visit = useBrowser();

  for (const locale of ['ko-KR', 'en-GB']) {
    test(`everything is in reach at every size, in ${locale}`, async (t) => {
      const daeguk = await serve(t);
      const accounts = await populate(daeguk, NAMES);
      const person = await visit(t, onLan(daeguk), { ...PHONE, locale, as: accounts.me });
      const { page } = person;
      const faults = [];
      let screens = 0;
      const inspect = async (screen) => {
        screens++;
        for (const size of SMALL_SCREENS) {
          await page.setViewportSize(size);
          for (const fault of await unreachable(page)) faults.push(`${screen} at ${size.width}×${size.height}: ${fault}`);
        }
        await page.setViewportSize(PHONE.viewport);
      };
      for (const walk of [visitGameScreens, visitClubScreens, visitScreens, visitOfflineScreens]) {
        await walk({ daeguk, person, ...accounts }, inspect);
      }
      t.diagnostic(`${screens} screens`);
      assert.deepEqual(faults, [], faults.join('\n'));
    });
  }

  test('the check finds a button that is off the screen, one that is covered and one that is cut', async (t) => {
    const person = await visit(t, (await serve(t)).url, PHONE);
    await person.press('Play');
    await person.press('Inner elephants');
    await person.mayMove();
    await person.page.locator('.actions button:enabled').evaluateAll(([first, second, third]) => {
      Object.assign(first.style, { position: 'fixed', top: '110%' });
      Object.assign(second.style, { position: 'fixed', top: '50%', zIndex: -1 });
      Object.assign(third.style, { flex: 'none', width: '8px', minWidth: 0, padding: 0, whiteSpace: 'nowrap' });
    });
    const faults = (await unreachable(person.page)).map((fault) => fault.split('" ')[1]);
    assert.deepEqual(faults.slice(0, 2), ['is off the screen', 'is covered']);
    assert.match(faults[2], /is (cut|covered)/);
  });
});
