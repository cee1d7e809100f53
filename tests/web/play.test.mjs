// Whole matches, in real Chromium against the real server.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { startWith } from '../e2e/support/positions.mjs';
import { create, join, play } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { installFakeTimers, pauseTimers } from './support/fake-timers.mjs';
import { onLan, SHORT_MATE } from './support/screens.mjs';
import { SocketProxy } from './support/socket-proxy.mjs';

describe('playing', () => {
  const visit = useBrowser();

  test('two browsers play to mate from a shared link while a third spectates, and the ranking changes', async (t) => {
    const daeguk = await serve(t);
    const host = await visit(t, `${onLan(daeguk)}/ranking`);
    await host.sees('.placeholder', 'Nobody here yet');
    await host.page.getByRole('link', { name: 'Play' }).click();
    await host.pick('Way to play', 'vs Friend');
    await host.pick('Clock', '20 min');
    await host.pick('Your side', 'Cho');
    await host.pick('Rules', 'No facing');
    await host.press('Get a link to share');
    await host.press('Copy link');
    await host.button('Copied').waitFor();
    assert.equal(await host.page.evaluate(() => isSecureContext), false);
    const link = await host.page.getByRole('textbox', { name: 'Link to this match' }).inputValue();

    const guest = await visit(t, link, { ...PHONE, locale: 'ko-KR' });
    await guest.sees('.overlay', '빅장 금지 · 20분 · 60초 3회');
    await guest.press('수락하기');
    await host.sees('.overlay', 'Han is choosing');
    await guest.press('마상상마');
    await host.sees('.picker', 'Han: Inner elephants');
    await host.press('Inner elephants');

    const spectator = await visit(t, link);
    await spectator.sees('.status', 'Watching');
    for (const [ply, move] of SHORT_MATE.entries()) await (ply % 2 ? guest : host).move(move);
    await host.sees('.result', /You won.*Checkmate.*Counted in the ranking/);
    await guest.sees('.result', /패배.*외통.*랭킹에 반영되었습니다/);
    await spectator.sees('.result', 'Cho wins');
    await host.sees('.list li', 'Rd2×d10#');
    await guest.sees('.list li', '94차14사 외통');

    const { players } = await daeguk.get(`/api/matches/${host.matchId}`);
    await host.page.getByRole('link', { name: 'Counted in the ranking' }).click();
    await host.sees('.standings .mine');
    assert.deepEqual(await host.page.locator('tbody tr').allTextContents(), [
      `1${players.cho}You5 kyu 1662?10100%`,
      `2${players.han}12 kyu 1338?010%`,
    ]);
  });

  test('a newcomer on a phone is playing the AI after two taps, with no form and no scrolling', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, onLan(daeguk), { ...PHONE, viewport: { width: 360, height: 560 }, locale: 'ko-KR' });
    const suggested = await person.page.locator('.nickname strong').textContent();
    for (const name of ['대국 시작', '상마상마']) {
      const { x, y, width, height } = await person.button(name).boundingBox();
      assert.ok(y + height <= 560, `${name} is off the screen`);
      await person.page.touchscreen.tap(x + width / 2, y + height / 2);
    }
    await person.mayMove();
    const { players, ai } = await daeguk.get(`/api/matches/${person.matchId}`);
    const side = ai.side === 'cho' ? 'han' : 'cho';
    assert.equal(players[side], suggested);
    await person.sees(`.player.bottom[data-side=${side}]`, suggested);
  });

  test('a game against the AI has a hint, undo by button and Ctrl+Z, and a confirmed resignation', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, daeguk.url);
    await person.pick('Level', 'Beginner');
    await person.pick('Your side', 'Cho');
    await person.press('Play');
    await person.press('Outer elephants');
    await person.seesPiece('Bb1');
    await person.sees('.player.top', 'AI Beginner');

    await person.press('Hint');
    await person.confirm('Hint');
    await person.sees('.board .arrow');
    const hint = (await person.page.locator('.notice').first().textContent()).match(/[a-i]\d+/g).join('');
    for (const undo of [() => person.press('Undo'), () => person.page.keyboard.press('Control+z')]) {
      await person.attempt(hint);
      await person.seesMoves(2);
      await person.mayMove();
      await undo();
      await person.seesMoves(0);
    }
    await person.sees('.announcements', 'Taken back.');
    assert.deepEqual((await daeguk.get(`/api/matches/${person.matchId}`)).moves, []);

    await person.press('Resign');
    await person.confirm('Keep playing');
    await person.press('Resign');
    await person.confirm('Resign');
    await person.sees('.result', /You lost.*Resignation.*Counted/);
    const finished = person.matchId;
    await person.press('Play again');
    await person.sees('.picker');
    assert.notEqual(person.matchId, finished);
  });

  test('practice sets up Han then Cho, moves both sides, and is not counted', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, daeguk.url);
    await person.pick('Way to play', 'Practice');
    await person.press('Start practising');
    await person.sees('.picker', 'Choose Han’s set-up');
    await person.press('Left elephant');
    await person.sees('.picker', 'Choose Cho’s set-up');
    await person.press('Right elephant');
    await person.move('a4b4', 'a7b7', 'a1a10');
    await person.page.reload();
    await person.sees('.player.top .points', '60.5 pts');
    await person.sees('.player.bottom [aria-label="Captured: Han chariot"]');
    await person.sees('.progress', '197 moves left');
    const { position } = await daeguk.get(`/api/matches/${person.matchId}`);
    assert.equal(position, startWith({ cho: 'nbnb', han: 'bnbn' }));

    await person.press('Undo');
    await person.seesPiece('ra10');
    await person.press('Resign');
    await person.confirm('Resign');
    await person.sees('.result', /Han wins.*Not counted: a practice match/);
  });

  test('a restart ends the match and begins another on its terms, from its position if it had one', async (t) => {
    const daeguk = await serve(t);
    const me = await daeguk.hello({ nickname: 'me' });
    const person = await visit(t, daeguk.url, { as: me, ...PHONE });
    const stored = (match) => daeguk.get(`/api/matches/${match}`);
    const termsOf = ({ game, rules, opponent, handicap }) => ({ game, rules, opponent, handicap });
    async function restart(seat, warning, ...moves) {
      await person.page.goto(`${daeguk.url}/match/${seat.match}`);
      await person.move(...moves);
      if (moves.length > 0) await person.mayMove();
      await person.press('Restart');
      await person.sees('dialog', warning);
      await person.confirm('Restart');
      await seat.next('ended');
      await person.page.waitForURL((url) => !url.pathname.endsWith(seat.match));
      const both = await Promise.all([seat.match, person.matchId].map(stored));
      assert.deepEqual(termsOf(both[1]), termsOf(both[0]));
      return both;
    }

    const position = startWith({ cho: 'bnnb', han: 'bnnb' });
    const given = await create(me, 'ai', { level: 'beginner', position });
    const [lost, again] = await restart(given, 'You resign this one', 'a4b4');
    assert.deepEqual([lost.result.winner, lost.result.reason], ['han', 'resign']);
    assert.deepEqual([again.position, again.ai], [position, lost.ai]);
    await person.mayMove();

    for (const setup of ['bnnb', 'choose']) {
      await restart(await create(me, 'self', { setup }), 'does not count');
      await person.sees('.picker');
    }

    // From the usual start, the new match is an ordinary one and counts.
    await restart(await create(me, 'ai', { game: 'omok', rules: 'renju', level: 'easy', side: 'black' }), 'not count');
    await person.mayMove();
    await person.page.locator('[data-point=h8]').press('Enter');
    await person.seesMoves(2);
    await person.press('Resign');
    await person.confirm('Resign');
    await person.sees('.result', 'Counted in the ranking');
  });

  test('a player who lets every byo-yomi period run out loses on time', async (t) => {
    const daeguk = await serve(t);
    const [me, rival] = await daeguk.players(2);
    const cho = await create(me, 'friend', { clock: { byoyomi: 2, periods: 3 } });
    // The page counts the periods down by itself, so the server's word that they are gone is held back until it has.
    const proxy = new SocketProxy();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    proxy.toPage = (frame, forward) =>
      JSON.parse(frame).type === 'ended' ? released.then(() => forward(frame)) : forward(frame);
    const prepare = (page) => Promise.all([proxy.attach(page), installFakeTimers(page)]);
    const person = await visit(t, `${daeguk.url}/match/${cho.match}`, { as: me, prepare });
    await person.sees('.caution', 'only on this computer');
    await person.sees('.player.bottom .clock', /0:02.*3 periods left/);
    await pauseTimers(person.page);

    const han = await join(rival, cho.match);
    await Promise.all([cho.reach(0), han.reach(0)]);
    await play([cho, han], 'a4b4', 'a7b7');
    await person.seesMoves(2);
    await person.page.clock.runFor(1000);
    const { periods } = cho.events.find(({ move }) => move === 'a7b7').state.clocks.cho;
    for (let left = periods; left > 0; left--) {
      await person.sees('.player.bottom .clock', new RegExp(`${left} periods? left`));
      await person.page.clock.runFor(2000);
    }
    await person.page.clock.resume();
    release();
    await person.sees('.result', /You lost.*Time ran out.*Counted/);
    await person.sees('.player.bottom .clock', '0:00');
  });
});
