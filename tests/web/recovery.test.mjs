// What real life does to a match: reloads, tabs, sleep, restarts and refusals.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { create, play, sitDown, watch } from '../e2e/support/seat.mjs';
import { eventually } from '../e2e/support/waiting.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { SocketProxy } from './support/socket-proxy.mjs';

describe('recovery', () => {
  const visit = useBrowser();

  async function midGame(t, options) {
    const daeguk = await serve(t);
    const [cho, han] = await sitDown(...(await daeguk.players(2)));
    await play([cho, han], 'a4b4', 'a7b7');
    const person = await visit(t, `${daeguk.url}/match/${cho.match}`, { as: cho.client, ...options });
    await person.mayMove();
    return { daeguk, cho, han, person };
  }

  test('a reload and a second tab return to the same match, and the tabs keep in step', async (t) => {
    const { daeguk, han, person } = await midGame(t);
    await person.page.reload();
    await person.seesMoves(2);
    const tab = await person.newTab(daeguk.url);
    await tab.move('a1a10');
    await person.seesPiece('Ra10');
    await han.reach(3);
    await han.move('i7h7');
    await Promise.all([person.seesMoves(4), tab.seesMoves(4)]);

    // Someone who walks away is offered the match, not thrown back into it.
    await tab.page.getByRole('link', { name: 'Play' }).click();
    await tab.sees('.unfinished');
    await tab.page.reload();
    await tab.page.getByRole('link', { name: 'Resume' }).click();
    await tab.mayMove();
  });

  test('a server restart shows as a disconnect, and a move made meanwhile is delivered', async (t) => {
    const { daeguk, han, person } = await midGame(t);
    await daeguk.kill();
    await person.sees('.connection', 'Connection lost');
    await person.move('a1a10');
    await person.sees('.notice', 'will be sent when the connection is back');

    await daeguk.restart({ samePort: true });
    await person.sees('.connection', 'Connected');
    const again = await watch(await daeguk.again(han.client), han.match);
    await again.reach(3);
    await again.move('i7h7');
    await person.move('i4h4');
    await again.reach(5);
    await person.sees('.player.top .clock.running');
  });

  test('a phone that wakes with a dead socket catches up by itself', async (t) => {
    const proxy = new SocketProxy();
    const { cho, han, person } = await midGame(t, { ...PHONE, prepare: (page) => proxy.attach(page) });
    proxy.blackhole();
    await play([cho, han], 'a1a10', 'i7h7');
    await person.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await person.seesMoves(4);
    await person.move('i4h4');
    await han.reach(5);
  });

  test('a move shows before the server has it, and is rolled back if the server refuses', async (t) => {
    const proxy = new SocketProxy();
    const { person } = await midGame(t, { locale: 'ko-KR', prepare: (page) => proxy.attach(page) });
    const held = [];
    proxy.toServer = (frame, forward) =>
      JSON.parse(frame).type === 'move' ? held.push({ frame, forward }) : forward(frame);
    await person.move('a1a10');
    await person.sees('.player.top .points', '60.5점');

    const { frame, forward } = await eventually('the move', () => held.at(-1));
    forward(frame.replace('a1a10', 'a1b2'));
    await person.sawMessage('.toast', '규칙상 둘 수 없는 수입니다.');
    await Promise.all([person.seesPiece('Ra1'), person.seesPiece('ra10'), person.seesMoves(2), person.mayMove()]);
  });

  test('a token that the server has lost gives way to a new claim of the same nickname, if the player wants', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, daeguk.url, { as: { nickname: '돌아온 사람', token: 'lapsed' } });
    await person.confirm('Take the name again');
    await person.press('Play');
    await person.sees('.player.bottom', '돌아온 사람');
  });

  test('a suggested nickname that is taken is replaced without a word', async (t) => {
    const daeguk = await serve(t);
    const person = await visit(t, daeguk.url);
    const taken = await daeguk.player(await person.page.locator('.nickname strong').textContent());
    await person.press('Play');
    assert.notEqual(await person.page.locator('.player.bottom bdi').textContent(), taken.nickname);
  });

  test('a limit and an absent server are each explained', async (t) => {
    const daeguk = await serve(t, { 'matches-per-player': 1 });
    const me = await daeguk.player();
    await create(me, 'self');
    const person = await visit(t, daeguk.url, { as: me });
    await person.sees('.unfinished');
    await person.press('Play');
    await person.sawMessage('.toast', 'You have too many matches in play.');

    await daeguk.kill();
    await person.page.getByRole('link', { name: 'Ranking' }).click();
    await person.sees('.placeholder', 'The server cannot be reached.');
    await daeguk.restart({ samePort: true });
    await person.sees('.placeholder', 'Nobody here yet.');
  });
});
