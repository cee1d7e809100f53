// Reviews, the board editor, playing on and the mate solver, in a real browser.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { MATE_IN_ONE, MATED, START } from '../e2e/support/positions.mjs';
import { create, play, sitDown } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { LONG_PROBLEM } from './support/screens.mjs';

const study = (daeguk, query) => `${daeguk.url}/study?${new URLSearchParams(query)}`;
const fen = (person) => person.page.locator('.field input');
const board = async (person) => (await fen(person).inputValue()).split(' - ')[0];
const PASSES = Array(8).fill('pass').join(' ');

describe('study', () => {
  const visit = useBrowser();

  test('two players each get a review of their match, but not before it ends', async (t) => {
    const daeguk = await serve(t);
    const players = await daeguk.players(2);
    const seats = await sitDown(...players);
    const { match } = seats[0];
    await play(seats, 'a4b4', 'a7b7', 'i4h4', 'a10a1');
    const cho = await visit(t, `${daeguk.url}/match/${match}`, { as: players[0] });
    const han = await visit(t, study(daeguk, { match }), { as: players[1], ...PHONE });
    await han.sees('[role=alert]', 'only once it is over');
    await cho.mayMove();

    await seats[0].resign();
    await cho.page.locator('.result').getByRole('link', { name: 'Review' }).click();
    await han.press('Try again');
    for (const [person, side] of [
      [cho, 'cho'],
      [han, 'han'],
    ]) {
      await person.sees('.list li:nth-child(3) .blunder');
      await person.sees(`.player.bottom[data-side=${side}]`);
      assert.deepEqual(await person.page.locator('.list .sign').allTextContents(), ['??', '??']);
    }

    await cho.page.locator('.counts[data-side=cho]').getByRole('button', { name: 'Blunder: 1' }).click();
    await cho.sees('.headline', '3. i4–h4');
    await cho.sees('.advice', 'Better: Ra1×a10');
    await cho.sees('.instead .arrow');

    const { width, height } = await han.page.locator('.plot').boundingBox();
    await han.page.locator('.plot').tap({ position: { x: width / 2, y: height / 2 } });
    await han.sees('.last-move[data-move=a7b7]');
    await han.sees('.progress', /^Cho \+\d/);

    // The review is kept, so Back needs no server. From one's own mistake, play goes on from before it.
    await han.page.route('**/api/review', (route) => route.abort());
    await han.press('Play on');
    await han.sees('dialog', 'It starts before a7–b7');
    await han.confirm('Play');
    await han.page.waitForURL('**/match/*');
    await han.mayMove();
    const onward = await daeguk.get(`/api/matches/${han.matchId}`);
    assert.deepEqual([onward.position.split('/')[3], onward.ai.side], ['p1p1p1p1p', 'cho']);
    await han.page.goBack();
    await han.sees('.last-move[data-move=a7b7]');
    await han.sees('.headline .blunder');

    await cho.page.goto(study(daeguk, { match }));
    await cho.press('Retry my mistakes');
    await cho.page.waitForURL(/at=2$/);
    await cho.sees('.retry', 'i4–h4 was played here');
    await cho.seesNo('.board .arrow');
    await cho.attempt('b1c3');
    await cho.sees('.retry[data-stage=wrong]', 'is not good enough');
    await cho.move('a1a10');
    await cho.sees('.retry[data-stage=right]');
    await cho.press('Done');
    await cho.sees('.variation', 'Ra1×a10');
  });

  test('a review shows its progress, waits out a busy server, and resumes after a failure', async (t) => {
    const daeguk = await serve(t);
    const asked = [];
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const prepare = (page) =>
      page.route('**/api/review', async (route) => {
        asked.push(route.request().postDataJSON().from);
        if (asked.length === 1) return route.fulfill({ status: 503, json: { code: 'busy', message: '' } });
        if (asked.length === 3) return route.abort();
        await released;
        return route.continue();
      });
    const name = '<b>Kim</b>';
    const line = { position: MATE_IN_ONE, moves: `${PASSES} b1b10`, cho: name };
    const person = await visit(t, study(daeguk, line), { prepare });
    await person.sees('progress[value="0"][max="10"]');
    release();
    await person.sees('.working [role=alert]');
    await person.press('Try again');
    await person.page.keyboard.press('End');
    await person.sees('.progress', 'Cho wins · Checkmate');
    await person.seesNo('.working');
    assert.deepEqual(asked, [0, 0, 8, 8]);
    assert.equal(await person.page.locator('[data-side=cho] bdi').textContent(), name);

    await person.press('Play on');
    await person.sees('dialog', 'already over');
  });

  test('a line that cannot be opened says why', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, daeguk.url);
    await person.sees('.home');
    for (const [query, why] of [
      [{ moves: 'a4b4 b8b1' }, 'Move 2 cannot be played. A cannon'],
      [{ moves: '', position: START.replace('4k4', '9') }, 'Han has no king'],
      [{ moves: '', game: 'go' }, 'no such page'],
      [{ match: 'zzzzzzzz' }, 'match'],
    ]) {
      await person.page.goto(study(daeguk, query));
      await person.sees('.placeholder [role=alert]', why);
    }
  });

  for (const [device, options] of [
    ['a mouse', {}],
    ['a finger', PHONE],
  ]) {
    test(`${device} places, moves and removes pieces in the editor`, async (t) => {
      const person = await visit(t, `${(await serve(t)).url}/study`, options);
      await person.press('Clear');
      await person.press('Cho chariot');
      for (const point of ['a1', 'a5', 'c5', 'a5']) await person.tap(point);
      await person.press('Han king');
      await person.tap('f10');
      await person.press('Han soldier');
      for (const point of ['b7', 'h7']) await person.tap(point);
      await person.press('Remove pieces');
      await person.tap('h7');
      await person.press('Move pieces');
      await person.attempt('b7b6');
      await person.drag('c5i2');
      await person.seesPiece('Ri2');
      await person.pick('Side to move', 'Han');
      assert.equal(await board(person), '5k3/9/9/9/1p7/9/9/9/4K3R/R8 b');

      await person.page.waitForURL(/position=5k3.*R8\+b/);
      await person.page.reload();
      await person.seesPiece('pb6');
    });
  }

  test('a drag off the board or a right click removes a piece, and the keyboard can do everything', async (t) => {
    const person = await visit(t, study(await serve(t), { position: MATE_IN_ONE }));
    const { mouse, keyboard } = person.page;
    await mouse.move(...(await person.spot('a9')));
    await mouse.down();
    await mouse.move(...(await person.spot('a9', -1.3)), { steps: 3 });
    await mouse.up();
    await mouse.click(...(await person.spot('i7')), { button: 'right' });
    await person.page.locator('[data-point=b1]').focus();
    const keys = 'Enter ArrowUp Enter ArrowUp N ArrowUp c ArrowRight p Delete';
    for (const key of keys.split(' ')) await keyboard.press(key);
    await person.seesNo('[data-piece=pc4]');
    assert.equal(await board(person), '4k4/9/9/9/9/9/1c7/1N7/1R7/3K5 w');
  });

  test("each of the rules' objections to a position is given in Korean, and the position cannot be used", async (t) => {
    const person = await visit(t, study(await serve(t), { rules: 'no-facing' }), { locale: 'ko-KR' });
    for (const [position, why] of [
      [START.replace('4k4', '9'), '한의 궁이 없습니다'],
      [START.replace('/9/', '/R8/'), '초의 차가 너무 많습니다'],
      [START.replace('/9/', '/p8/'), '한의 병이 너무 많습니다'],
      [START.replace('4K4', 'K8'), '초의 궁이 궁성 밖에 있습니다'],
      [MATED.replace(' b ', ' w '), '한이 장군을 받고 있는데'],
      [MATED, '이미 승부가 난 국면입니다(외통)'],
      ['4k4/9/9/p8/9/9/P8/9/9/4K4', '두 궁이 마주 볼 수 없습니다'],
      [START.replace('4k4', '4x4'), '9번째 줄에 기물도 숫자도 아닌'],
      [START.replace('4k4', '4k5'), '9번째 줄이 9칸을 넘습니다'],
      [START.replace('4k4', '4k3'), '9번째 줄이 9칸에 못 미칩니다'],
      ['', '열 줄로'],
      [START.replace(' w ', ' x '), '초가 w'],
      [`${START} 2`, '줄표 둘'],
    ]) {
      await fen(person).fill(position);
      await person.sees('.notice.warning', why);
      await person.sees('.buttons .primary[aria-disabled=true]');
    }
    await fen(person).fill(`  ${START.replaceAll('n', 'h').replaceAll('B', 'E')} `);
    await person.seesNo('.notice.warning');
    await person.seesPiece('Bc1');
  });

  test('the editor undoes Clear, names a rule set that takes a lone king, and shares its position', async (t) => {
    const person = await visit(t, study(await serve(t), { position: MATE_IN_ONE }));
    await person.press('Clear');
    await person.press('Usual start');
    await person.press('Undo');
    await person.sees('.notice.warning', /The rule set “.+” takes it/);
    await person.press('Use it');
    await person.seesNo('.notice.warning');
    await person.press('Undo');
    assert.equal(await fen(person).inputValue(), MATE_IN_ONE);
    await person.press('Share');
    await person.page.goto(await person.page.getByLabel('The link').inputValue());
    await person.press('Analyse');
    await person.sees('.engine-lines [data-move=b1b10]', '#1');
  });

  test('the solver’s line can be stepped through to the mate, and Back returns to the editor', async (t) => {
    const person = await visit(t, `${(await serve(t)).url}/study`);
    await fen(person).fill(LONG_PROBLEM);
    await person.press('Find a mate');
    await person.sees('.headline', 'Cho mates in 8');
    await person.seesMoves(15);
    await person.page.keyboard.press('ArrowRight');
    await person.sees('.last-move[data-move=a9a8]');
    await person.page.keyboard.press('End');
    await person.seesNo('.arrow');
    await person.sees('.halo.check');

    await person.page.goBack();
    assert.equal(await fen(person).inputValue(), LONG_PROBLEM);
    await fen(person).fill('9/4ka3/9/7C1/B8/9/3R5/5K3/9/9 w');
    await person.press('Find a mate');
    await person.page.getByRole('link', { name: 'Try with any move' }).click();
    await person.sees('.headline', 'Cho mates in 2');
  });

  test('a position from the editor is played against the AI, and a finished match leads to its review', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, study(daeguk, { position: MATE_IN_ONE }));
    await person.press('Play on');
    await person.confirm('Play');
    await person.page.waitForURL('**/match/*');
    await person.move('b1b10');
    await person.sees('.result', 'You won');
    await person.page.reload();
    await person.press('Review');
    await person.sees('.progress', 'Cho mates in 1');

    const unplayed = await create(await daeguk.player(), 'self');
    await unplayed.resign();
    await person.page.goto(`${daeguk.url}/match/${unplayed.match}`);
    await person.sees('[data-phase=over]');
    assert.equal(await person.button('Review').count(), 0);
  });
});
