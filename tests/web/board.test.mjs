// The board under a mouse, a finger and a keyboard, and what it tells the player.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { KINGS_ALMOST_FACING, MATE_IN_ONE } from '../e2e/support/positions.mjs';
import { create, sitDown } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';

describe('the board', () => {
  const visit = useBrowser();

  async function practise(t, { position, ...options } = {}) {
    const daeguk = await serve(t);
    const me = await daeguk.player();
    const seat = await create(me, 'self', { position });
    const person = await visit(t, `${daeguk.url}/match/${seat.match}`, { as: me, ...options });
    await person.mayMove();
    return [person, seat];
  }

  for (const [device, options] of [
    ['a touch screen', { ...PHONE, reducedMotion: 'no-preference' }],
    ['a mouse', {}],
  ]) {
    test(`${device} moves by two taps or a drag, and a touch between points selects nothing`, async (t) => {
      const [person, seat] = await practise(t, options);
      await person.tap('a4', 0.47, -0.47);
      assert.deepEqual(await person.dots(), []);
      await person.tap('a4', 0.41, -0.41);
      assert.deepEqual(await person.dots(), ['a5', 'b4']);
      await person.tap('b1');
      assert.deepEqual(await person.dots(), ['a3', 'c3']);
      await person.tap('b1');
      assert.deepEqual(await person.dots(), []);
      await person.tap('a7');
      assert.deepEqual(await person.dots(), []);

      await person.move('a4b4');
      await person.drag('h10g8');
      await person.seesPiece('ng8');
      await person.drag('b1b2');
      await person.sawMessage('.notice.warning', 'A horse moves one step straight and one diagonally.');
      await person.seesPiece('Nb1');
      assert.equal((await seat.reach(2)).turn, 2);
      assert.equal(await person.page.evaluate(() => scrollY), 0);
    });
  }

  test('a keyboard plays, each move is announced, and the arrows step through the list', async (t) => {
    const [person] = await practise(t);
    const { keyboard } = person.page;
    const type = async (keys) => {
      for (const key of keys.split(' ')) await keyboard.press(key);
    };
    const focused = () => person.page.evaluate(() => document.activeElement.getAttribute('aria-label'));
    for (let stops = 0; (await focused()) !== 'e2, Cho king'; stops++) {
      assert.ok(stops < 12, 'Tab does not reach the board');
      await type('Tab');
    }
    await type('Enter Escape');
    assert.deepEqual(await person.dots(), []);
    await type('Home ArrowUp ArrowUp Enter ArrowRight');
    assert.equal(await focused(), 'b4, legal move');
    await type('Space');
    await person.sees('[aria-live=polite]', 'Cho soldier a4 to b4.');

    // A screen reader's click comes with no press.
    await person.mayMove();
    for (const name of ['a7, Han soldier', 'b7, legal move']) {
      await person.page.getByRole('gridcell', { name }).dispatchEvent('click');
    }
    await person.seesMoves(2);

    await type('Tab ArrowLeft ArrowLeft');
    await person.seesPiece('Pa4');
    await person.seesNo('.board.active');
    await type('ArrowRight');
    await person.seesPiece('Pb4');
    await person.press('Back to the match');
    await person.seesPiece('pb7');
    await person.mayMove();
  });

  test('a player sits at the bottom, can flip the board, and cannot move out of turn or undo unasked', async (t) => {
    const daeguk = await serve(t);
    const [cho, han] = await sitDown(...(await daeguk.players(2)));
    const person = await visit(t, `${daeguk.url}/match/${han.match}`, { as: han.client });
    const hanIsBelow = async () => (await person.spot('e9'))[1] > (await person.spot('e2'))[1];
    assert.equal(await hanIsBelow(), true);
    for (const point of ['a4', 'a7', 'a7']) {
      await person.tap(point);
      assert.deepEqual(await person.dots(), []);
    }
    await person.press('Flip');
    assert.equal(await hanIsBelow(), false);
    await cho.move('a4b4');
    await person.move('a7b7');
    await han.reach(2);
    await person.seesEvent(han.events.at(-1));
    await person.page.keyboard.press('Control+z');
    await person.sees('.match-prompt', 'You asked for a takeback.');
    await person.seesMoves(2);
  });

  test('check is called, and a pass in check is refused in Korean', async (t) => {
    const [person] = await practise(t, { position: MATE_IN_ONE, locale: 'ko-KR' });
    await person.move('a9a10');
    await person.sees('.callout', '장군!');
    await person.sees('.halo.check');
    await person.mayMove();
    await person.press('한수쉼');
    await person.sawMessage('.notice.warning', '장군을 받고 있을 때는 쉴 수 없습니다.');
  });

  test('bikjang says who would win, and only a pass that ends the match is confirmed', async (t) => {
    const [person] = await practise(t, { position: KINGS_ALMOST_FACING });
    await person.move('i1h1');
    await person.mayMove();
    await person.press('Pass');
    await person.sees('.announcements', 'Han passes.');
    await person.move('e4d4');
    await person.sees('.callout', 'Bikjang!');
    await person.sees('.notice', 'If Han passes, Cho wins on points.');
    await person.mayMove();
    await person.press('Pass');
    await person.sees('dialog', /Passing ends the match.*Cho wins/);
    await person.confirm('Pass');
    await person.sees('.result', /Cho wins.*Bikjang.*Cho 15 : Han 3.5/);
  });

  test('both sides are warned before a third repetition', async (t) => {
    const [person, seat] = await practise(t, PHONE);
    await seat.move('a4b4', 'a7b7', 'b4a4', 'b7a7', 'a4b4', 'a7b7');
    await person.sees('.notice', 'After b4–a4, the reply can end the match by repetition: Han would win.');
    await person.move('b4a4');
    await person.sees('.notice', 'b7–a7 ends the match by repetition: Han would win.');
    await person.mayMove();
    await person.tap('b7');
    await person.sees('.risky[data-target=a7]');
    await person.tap('a7');
    await person.confirm('Play it');
    await person.sees('.result', /Han wins.*Repetition.*Cho 72 : Han 73.5/);
  });

  test('the tap that opens a confirmation does not also answer it', async (t) => {
    const [person, seat] = await practise(t, PHONE);
    await seat.move('c4c5', 'a7b7', 'c5d5', 'b7a7', 'd5c5', 'a7b7', 'c5d5', 'b7a7');
    await person.seesMoves(8);
    await person.page.evaluate(() => addEventListener('click', () => (window.clicked = true), true));
    await person.attempt('d5c5');
    await person.sees('dialog');
    assert.equal(await person.page.evaluate(() => window.clicked), undefined);
  });

  test('a move makes a sound unless muted, and the settings outlast a reload', async (t) => {
    const countTones = () => {
      window.tones = 0;
      // A machine with no sound card never starts its audio.
      Object.defineProperty(AudioContext.prototype, 'state', { value: 'running' });
      OscillatorNode.prototype.start = () => window.tones++;
      OscillatorNode.prototype.stop = () => {};
    };
    const [person] = await practise(t, { prepare: (page) => page.addInitScript(countTones) });
    const tones = () => person.page.evaluate(() => window.tones);
    await person.move('a4b4');
    assert.ok((await tones()) > 0);
    await person.press('Mute');
    await person.press('Settings');
    await person.pick('Piece faces', 'Hangul');
    await person.pick('Theme', 'Dark');
    await person.page.reload();
    await person.move('a7b7');
    assert.equal(await tones(), 0);
    await person.sees('[data-theme=dark] [data-piece=pb7] use[href="#glyph-병"]');
  });
});
