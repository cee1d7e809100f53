// The analysis board, the library, the explorer and puzzles, in a real browser on a phone and on a desktop.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { CLUB_GAMES, importFiles, ownMoves, solutionOf } from '../e2e/support/library.mjs';
import { play, sitDown } from '../e2e/support/seat.mjs';
import { DESKTOP, PHONE, useBrowser } from './support/browser.mjs';

const follow = (person, name) => person.page.getByRole('link', { name }).first().click();
const treeText = async (person) => (await person.page.locator('.tree').textContent()).replace(/\s+/g, ' ');

async function fromMenu(person, name) {
  await person.press('More');
  await person.confirm(name);
}

describe('analysis', () => {
  const visit = useBrowser();

  for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    test(`on a ${device}, a study is branched, annotated, reloaded, saved, shared and reopened`, async (t) => {
      const daeguk = await serve(t);
      const person = await visit(t, `${daeguk.url}/studies`, options);
      await follow(person, /^Analysis board/);
      await person.sees('.engine-lines > button:nth-child(3)');
      await person.sees('.evaluation-bar');
      await person.press('Engine');
      await person.move('a4b4', 'a7b7');
      await person.press('Previous move');
      await person.move('h10g8', 'b1c3');
      await person.press('Notes');
      await person.page.getByLabel('Comment on this move').fill('<b>마</b> {first}');
      await person.press('Draw');
      await person.drag('c3d5');
      await person.tap('e9');
      await person.sees('[data-shape=Ge9]');
      await person.press('Promote');
      await person.press('Delete');
      await person.press('Undo');
      await person.press('Notes');
      const tree = '1. a4–b42. Hh10–g82. a7–b73. Hb1–c3<b>마</b> {first}';
      assert.equal(await treeText(person), tree);

      await person.page.waitForURL(/at=3$/);
      await person.page.reload();
      await person.sees('.commentary', '<b>마</b> {first}');
      await fromMenu(person, 'Save');
      const saved = person.page.waitForEvent('download');
      await person.page.getByRole('button', { name: /^PGN/ }).click();
      const file = readFileSync(await (await saved).path(), 'utf8').replace(/\s+/g, ' ');
      assert.match(file, /1\. Pab4 Hg8 \(1\.\.\. Pab7\) 2\. Hc3 {<b>마<\/b> .*first.* \[%csl Ge9\] \[%cal Gc3d5\]}/);
      await person.confirm('Close');

      await fromMenu(person, 'Share');
      const friend = await visit(t, await person.page.getByLabel('The link').inputValue(), options);
      await friend.sees('[data-shape=Gc3d5]');
      assert.equal(await treeText(friend), tree);
      await friend.page.locator('.variation button').click();
      await friend.page.waitForURL(/at=1\+a7b7$/);
      await follow(friend, 'Study');
      await friend.page.goBack();
      await friend.sees('.last-move[data-move=a7b7]');

      await person.page.goto(`${daeguk.url}/studies`);
      await follow(person, /3 moves/);
      await person.seesMoves(4);
    });

    test(`on a ${device}, a file's commentary is found and read, also after a reload`, async (t) => {
      const person = await visit(t, `${(await serve(t)).url}/records`, { ...options, locale: 'ko-KR' });
      const buffer = Buffer.from(CLUB_GAMES.join('').replace('White "Park"', 'White "AI (novice)"'));
      await person.page.locator('input[type=file]').setInputFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer });
      await person.sees('.recorded li:nth-child(3)');
      await person.page.reload();
      await person.page.getByRole('searchbox').fill('OPEN');
      await person.sees('[role=status]', '3판 중 2판');
      await person.page.getByLabel('해설이 있는 기보만').check();
      await person.page.locator('.recorded a', { hasText: '해설' }).click();
      await person.sees('.facts', 'Open · 2025-01-02 · 한 승리');
      await person.page.locator('.tree button').first().click();
      await person.page.waitForURL(/file=\w+&at=1$/);
      await person.page.reload();
      await person.sees('.commentary', '마가 먼저 나간다');
      assert.doesNotMatch(await person.page.locator('.players').textContent(), /novice/);
    });

    test(`on a ${device}, the explorer is walked into a game, and the library is searched`, async (t) => {
      const daeguk = await serve(t);
      const person = await visit(t, `${daeguk.url}/analysis?game=janggi`, options);
      await person.press('Engine');
      await person.press('Explorer');
      await person.sees('.empty-library', 'daeguk library import');
      importFiles(daeguk, { 'club.pgn': CLUB_GAMES.join('') });
      await person.page.reload();
      for (const move of ['h1g3', 'b10c8', 'i4h4']) await person.page.locator(`.played[data-move=${move}]:not([aria-disabled=true])`).click();
      await person.sees('.explorer h2', 'Wonangma vs Wonangma · 3 games');
      await person.page.getByRole('button', { name: /^a7–b7 2 Cho 50%, Han 50%/ }).waitFor();
      await follow(person, /김 초보 vs Lee/);
      await person.sees('.last-move[data-move=h1g3]');
      await person.page.goBack();
      await person.sees('.last-move[data-move=i4h4]');
      await follow(person, 'All library games with this position');

      await person.page.getByLabel('Player').fill('<b>lee');
      await person.page.getByLabel('From').fill('2025. 1');
      await person.press('Search');
      await person.sees('.library h2', /^1 game$/);
      await follow(person, /Park vs <b>Lee<\/b>.*Commentary/);
      await person.page.waitForURL(/library=2&at=3$/);
    });

    test(`on a ${device}, one puzzle is solved though a move is lost on the way, and another is failed`, async (t) => {
      const daeguk = await serve(t);
      const [puzzle] = (await daeguk.get('/api/puzzles?theme=mate-in-2')).puzzles;
      const prepare = (page) => page.route('**/attempts', (route) => route.abort(), { times: 1 });
      const person = await visit(t, `${daeguk.url}/puzzles?game=janggi&id=${puzzle.id}`, { ...options, prepare });
      const [first, second] = ownMoves(solutionOf(puzzle));
      await person.move(first);
      await person.sees('.panel [role=alert]');
      await person.press('Try again');
      await person.sees('.headline', 'Good move');
      await person.move(second);
      await person.sees('.headline', 'Solved!');
      await person.sees('.puzzle-rating', /\+\d+/);

      await person.pick('Next theme', 'Hanging piece');
      await person.press('Next puzzle');
      await person.sees('[data-status=playing]');
      const other = await daeguk.get(`/api/puzzles/${new URL(person.page.url()).searchParams.get('id')}`);
      const { body } = await daeguk.http('POST', '/api/position', { body: { game: 'janggi', position: other.position } });
      await person.attempt(body.state.legal.find((move) => move !== solutionOf(other)[0] && !/^(\w\d+)\1$/.test(move)));
      await person.sees('.headline', 'That is not it');
      await person.sees('.puzzle-rating', /[−-]\d+/);
      await person.press('Solution');
      await person.sees('.board .arrow');
      await person.press('Analyse');
      await person.seesMoves(solutionOf(other).length);
    });
  }

  test('omok and reverse chess have the board, with its engine and its files', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, `${daeguk.url}/study?game=omok`);
    await person.mayMove();
    for (const point of ['h8', 'i9']) await person.tap(point);
    await person.page.locator('.engine-lines > button').nth(2).click();
    await person.seesMoves(3);
    await fromMenu(person, 'Save');
    const saved = person.page.waitForEvent('download');
    await person.page.getByRole('button', { name: /^SGF/ }).click();
    assert.match(readFileSync(await (await saved).path(), 'utf8'), /;B\[hh\];W\[ig\];B\[/);

    await person.page.goto(`${daeguk.url}/analysis?game=reverse-chess`);
    await person.move('e7e5', 'd2d4');
    await person.sees('.engine-lines > [data-move=e5d4]:only-child');
    await person.page.mouse.click(...(await person.spot('d4')), { button: 'right' });
    await person.sees('[data-shape=Gd4]');
  });

  test('two tabs share one study, and Back returns to the move in view though a dialog has been open', async (t) => {
    const first = await visit(t, `${(await serve(t)).url}/analysis?game=janggi`);
    await first.press('Engine');
    const second = await first.newTab(first.page.url());
    await second.move('i4h4');
    await first.seesMoves(1);
    await fromMenu(first, 'Flip');
    await first.move('a4b4');
    await second.seesMoves(2);
    await follow(first, 'Study');
    await first.page.goBack();
    await first.sees('.last-move[data-move=a4b4]');
  });

  test('no help is given on a line through the position of a match that one is playing', async (t) => {
    const daeguk = await serve(t);
    const players = await daeguk.players(2);
    await play(await sitDown(...players, { clock: { days: 3 } }), 'a4b4', 'i7h7');
    const person = await visit(t, `${daeguk.url}/study?game=janggi&moves=a4b4+i7h7+h1g3&at=3`, { as: players[0] });
    await person.sees('.notice', 'a match that you are playing');
    await person.press('Explorer');
    assert.equal(await person.page.locator('.engine-lines, .explorer, .evaluation-bar, .board .arrow, .chances, .sign').count(), 0);
    await person.press('First position');
    await person.sees('.explorer');
  });
});
