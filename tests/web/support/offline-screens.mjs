// The screens that need the server gone. They come last, since it is not started again.
import { onLan } from './screens.mjs';

/** As `visitScreens`. */
export async function visitOfflineScreens({ daeguk, person }, onScreen) {
  const { page } = person;
  await page.goto(`${onLan(daeguk)}/?game=janggi`);
  await page.locator('.modes input').last().check();
  await person.sees('.connection.online');
  await daeguk.stop();
  await person.sees('.new-match .caution');
  await onScreen('offline-home');
  await page.locator('.start').click();
  for (const side of ['han', 'cho']) {
    await person.sees(`.player.to-move[data-side=${side}]`);
    await page.locator('.setups button').first().click();
  }
  await person.move('a4b4');
  await onScreen('offline-play');
  await page.locator('.header nav a[href="/lobby"]').click();
  await person.sees('.connection.banner');
  await onScreen('offline-lobby');
}
