// Photographs every screen: node tests/web/screenshots.mjs FOLDER [phone-dark-ko desktop-light-en ...]
import { execFileSync } from 'node:child_process';
import path from 'node:path';

import { serve } from '../e2e/support/daeguk.mjs';
import { openProfile, DESKTOP, launch, PHONE, SMALL_SCREENS } from './support/browser.mjs';
import { visitClubScreens } from './support/club-screens.mjs';
import { visitGameScreens } from './support/game-screens.mjs';
import { visitOfflineScreens } from './support/offline-screens.mjs';
import { onLan, populate, visitScreens } from './support/screens.mjs';
import { SITE } from './support/source.mjs';

const DEVICES = {
  phone: { ...PHONE, deviceScaleFactor: 2 },
  small: { ...PHONE, viewport: SMALL_SCREENS.at(0) },
  sideways: { ...PHONE, viewport: SMALL_SCREENS.at(-1) },
  tablet: { ...PHONE, viewport: { width: 820, height: 1100 } },
  desktop: DESKTOP,
};
const NAMES = {
  ko: ['초한지', '포진의달인', '날쌘호랑이27', 'Minji', '열여섯글자를가득채운아주긴닉네임', '외통수'],
  en: ['Kim Haneul', 'QuietCrane41', 'SwiftTiger27', '외통수', 'WWWWWWWWWWWWWWWW', 'Otto'],
};
const USUAL = ['phone-light-ko', 'phone-dark-en', 'desktop-light-en', 'desktop-dark-ko'];

const [folder, ...wanted] = process.argv.slice(2);
if (!folder) throw new Error('name a folder for the pictures');
if (execFileSync('fc-list', [':lang=ko']).length === 0) {
  throw new Error('no font has Hangul, so Korean would be drawn as boxes: apt install fonts-nanum');
}

const browser = await launch();
for (const variant of wanted.length > 0 ? wanted : USUAL) {
  const [device, colorScheme, locale] = variant.split('-');
  const daeguk = await serve({ after: () => {} }, { 'web-root': SITE });
  const accounts = await populate(daeguk, NAMES[locale]);
  const person = await openProfile(browser, onLan(daeguk), {
    ...DEVICES[device],
    colorScheme,
    locale,
    as: accounts.me,
  });
  const photograph = (name) =>
    person.page.screenshot({ path: path.join(folder, `${variant}-${name}.png`), fullPage: name.endsWith('guide') });
  for (const walk of [visitGameScreens, visitClubScreens, visitScreens, visitOfflineScreens]) {
    await walk({ daeguk, person, ...accounts }, photograph);
  }
  for (const fault of person.faults) console.error(fault);
  await person.page.context().close();
  await daeguk.dispose();
}
await browser.close();
