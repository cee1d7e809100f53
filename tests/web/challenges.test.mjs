// Challenges by name, bots in the lobby, and a player's whole history.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { beat, create, join } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';

describe('challenges by name, and histories', () => {
  const visit = useBrowser();

  test("a player is challenged from their page, is told on another, declines, and then accepts", async (t) => {
    const daeguk = await serve(t);
    const [kim, lee] = [await daeguk.player('kim'), await daeguk.player('lee')];
    const invited = await visit(t, `${daeguk.url}/guide`, { ...PHONE, locale: 'ko-KR', as: lee });
    const host = await visit(t, `${daeguk.url}/player/lee`, { as: kim });
    await host.press('Challenge');
    await host.pick('Game', 'Omok');
    await host.confirm('Challenge');
    await host.sees('.invite', 'Waiting for');
    await invited.sees('.rematch-banner', '오목');
    await invited.press('거절');
    await Promise.all([host.sees('[data-phase=over]'), invited.seesNo('.rematch-banner')]);

    const { match } = await create(kim, 'friend', { game: 'omok', side: 'black', to: 'lee' });
    await (await visit(t, `${daeguk.url}/match/${match}`)).sees('.join .caution', 'This challenge is for');
    await invited.page.reload();
    await invited.press('보기');
    await invited.page.locator('.join .primary').tap();
    await invited.sees('[data-phase=playing]');
    await invited.seesNo('.rematch-banner');
  });

  test('a bot that is online is in the lobby of its game, and is labelled at the board', async (t) => {
    const daeguk = await serve(t);
    const robo = await daeguk.player('robo');
    await robo.ok('become-bot', { game: 'omok' });
    const person = await visit(t, `${daeguk.url}/lobby?game=omok`);
    await person.press('Challenge');
    await person.confirm('Challenge');
    await person.sees('.invite');
    await join(robo, (await robo.notice('invited')).match);
    await person.sees('.player.top', 'robo · BOT');
  });

  test("a player's page has more matches, filters, a rating graph and the visitor's record", async (t) => {
    const daeguk = await serve(t);
    const [kim, lee, park] = [await daeguk.player('kim'), await daeguk.player('lee'), await daeguk.player('park')];
    await beat(lee, kim);
    for (let count = 0; count < 20; count++) await beat(kim, park);
    const person = await visit(t, `${daeguk.url}/player/kim`, { as: lee });
    const seesRows = (count) => person.page.waitForFunction((wanted) => document.querySelectorAll('.rows li').length === wanted, count);
    await seesRows(20);
    await person.press('More matches');
    await seesRows(21);
    await person.sees('.rivalry', '1 won, 0 lost');
    assert.equal((await person.page.locator('.rating-graph polyline').getAttribute('points')).split(' ').length, 21);
    await person.page.getByLabel('Opponent').selectOption('Me');
    await seesRows(1);
    const file = await person.page.getByRole('link', { name: 'Save all as .pgn' }).getAttribute('href');
    assert.equal((await (await fetch(file)).text()).match(/\[Event /g).length, 1);
    await person.page.getByLabel('Result').selectOption('Won');
    await person.sees('.placeholder', 'No match fits');

    await person.page.goto(`${daeguk.url}/ranking?period=day`);
    await person.sees('.standings');
    await person.page.getByLabel('Date').fill('2020-01-01');
    await person.seesNo('.standings');
  });
});
