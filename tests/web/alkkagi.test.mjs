// Alkkagi, played in real Chromium against the real server.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { create, sitDown } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { installFakeTimers, pauseTimers } from './support/fake-timers.mjs';

const FIVES = { game: 'alkkagi', rules: '5' };

/** Where a stone is on the screen, moved right and down by so many of the board's units. */
async function spotOf({ page }, stone, right = 0, down = 0) {
  const { x, y, width, height } = await page.locator(`.board [data-stone=${stone}] .stone`).boundingBox();
  const unit = (await page.locator('.board .wood').boundingBox()).width / 1000;
  return [x + width / 2 + right * unit, y + height / 2 + down * unit];
}

async function pullWithMouse(person, stone, ...by) {
  await person.mayMove();
  await person.page.mouse.move(...(await spotOf(person, stone)));
  await person.page.mouse.down();
  await person.page.mouse.move(...(await spotOf(person, stone, ...by)), { steps: 2 });
}

async function colourOfAim({ page }) {
  const colour = await page.locator('.aim').evaluate((aim) => getComputedStyle(aim).color);
  const [red, green] = colour.match(/\d+/g).map(Number);
  return red > 2 * green ? 'red' : green > 1.5 * red && 'green';
}

/** Notes, in order, each change of what the page shows of a shot and the result, and counts the win sounds. */
function recordTimeline(page) {
  return page.addInitScript(() => {
    const timeline = (window.timeline = []);
    const note = (entry) => entry === timeline.at(-1) || timeline.push(entry);
    new MutationObserver(() => {
      const shown = (selector) => document.querySelector(selector) !== null;
      if (shown('.board.moving.active') || (shown('.board.active') && shown('.player.top.to-move'))) note('too soon');
      else if (shown('.board.moving') && shown('.result')) note('too soon');
      else if (shown('.board.moving')) note(shown('.falling') ? 'falling' : 'moving');
      else if (shown('.result')) note('result');
    }).observe(document, { subtree: true, childList: true, attributes: true });
    window.winSounds = 0;
    // Audio starts in its own time, and never on a machine with no sound card.
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
    window.OscillatorNode = class extends OscillatorNode {
      constructor(audio, options) {
        super(audio, options);
        if (options.frequency === 523) window.winSounds++;
      }
    };
  });
}

describe('alkkagi', () => {
  const visit = useBrowser();

  test('a match is won by mouse and keyboard, and the win comes once, after the last fall', async (t) => {
    const daeguk = await serve(t);
    const [me, rival] = await Promise.all(['me', 'rival'].map((nickname) => daeguk.hello({ nickname })));
    const [mine, theirs] = await sitDown(me, rival, { ...FIVES, side: 'black' });
    const prepare = (page) => Promise.all([recordTimeline(page), installFakeTimers(page)]);
    const person = await visit(t, `${daeguk.url}/match/${mine.match}`, { as: me, prepare });
    const { page } = person;
    const throwAway = async (turn, stone) => {
      await theirs.reach(turn);
      await theirs.move(`${stone}:0,26000`);
    };

    await pullWithMouse(person, 'black2', 0, 50);
    assert.equal(await colourOfAim(person), 'green');
    await page.mouse.move(...(await spotOf(person, 'black2')));
    await page.mouse.up();
    await person.seesNo('.aim');

    await pullWithMouse(person, 'black2', 0, 280);
    assert.equal(await colourOfAim(person), 'red');
    await page.mouse.up();
    await throwAway(1, 0);

    await person.sees('.board.active .trails[data-move="0:0,26000"]');
    await page.locator('.board').focus();
    for (const key of ['2', 'ArrowRight', 'ArrowLeft', ...Array(6).fill('ArrowUp')]) await page.keyboard.press(key);
    await person.sees('.board [aria-live]', 'stone 2, straight ahead, 100% power');
    await page.keyboard.press('Enter');
    await throwAway(3, 4);

    await person.sees('.board.active .trails[data-move="4:0,26000"]');
    await pullWithMouse(person, 'black3', 0, 280);
    // The last shot is drawn frame by frame, and only once the page has the result.
    await pauseTimers(page);
    await page.mouse.up();
    await person.seesEvent(await mine.next('ended'));
    await page.clock.runFor(mine.events.findLast(({ type }) => type === 'moved').settles_ms);
    await page.clock.resume();
    await person.sees('.result', /You won.*Knockout.*Counted in the ranking/);
    const timeline = await page.evaluate(() => window.timeline);
    assert.ok(!timeline.includes('too soon'));
    assert.ok(timeline.includes('falling'));
    assert.equal(timeline.indexOf('result'), timeline.length - 1);

    await person.press('Previous move');
    await person.press('Next move');
    await page.waitForFunction(() => window.timeline.at(-1) !== 'result');
    await person.seesNo('.board.moving');
    assert.equal(await page.locator('.result').count(), 0);
    assert.equal(await page.evaluate(() => window.winSounds), 1);
  });

  test('on a phone, white taps a stone and pulls from elsewhere, and cannot aim in the AI’s turn', async (t) => {
    const daeguk = await serve(t);
    const me = await daeguk.hello({ nickname: 'me' });
    const position = '100,100;300,100;-;-;-/-;500,980;-;-;- w 9';
    const seat = await create(me, 'ai', { ...FIVES, side: 'white', level: 'easy', position });
    const person = await visit(t, `${daeguk.url}/match/${seat.match}`, { as: me, prepare: recordTimeline, ...PHONE });
    await person.mayMove();
    const session = await person.page.context().newCDPSession(person.page);
    const finger = (type, ...spots) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });

    await person.page.touchscreen.tap(...(await spotOf(person, 'white1', 30, -30)));
    await person.sees('.chosen');
    await finger('touchStart', await spotOf(person, 'white1', 0, -500));
    await finger('touchMove', await spotOf(person, 'white1', 60, -420));
    await person.sees('.aim');
    await finger('touchEnd');
    const [stone, dx, dy] = (await seat.next('moved')).move.split(/[:,]/).map(Number);
    assert.ok(stone === 1 && Math.hypot(dx - 6000, dy + 8000) < 600, `${dx},${dy}`);

    await person.seesMoves(2);
    await person.mayMove();
    assert.ok(!(await person.page.evaluate(() => window.timeline)).includes('too soon'));
  });
});
