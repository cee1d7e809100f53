// The screens of the analysis board, the library and puzzles, for `visitScreens`.
import { CLUB_GAMES, importFiles } from '../../e2e/support/library.mjs';

export async function visitStudyScreens({ daeguk, person: { page }, open, screen }) {
  const toolbar = (index) => page.locator('.toolbar > button').nth(index).click();
  importFiles(daeguk, { 'club.pgn': CLUB_GAMES.join('') });
  await open('/studies?game=janggi');
  await screen('study', '.study-home');
  await open('/library?game=janggi');
  await screen('library', '.recorded li');
  await open('/analysis?library=2&at=0+i4h4+b10c8');
  await page.locator('.tree button').first().click();
  await screen('analysis', '.engine-lines > button');
  await toolbar(1);
  await toolbar(2);
  await screen('explorer', '.played');
  await toolbar(3);
  await screen('notes', '.notes');
  await toolbar(3);
  await toolbar(0);
  await screen('analysis-menu', '.menu');
  await open('/puzzles?game=janggi&id=daily');
  await page.locator('.toolbar > button').nth(1).click();
  await screen('puzzle', '.puzzle-rating');
}
