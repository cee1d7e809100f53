// Between two people in Chromium: offers, greetings, absence, ratings and the rematch.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { play, sitDown } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { useSharedServer } from './support/shared-server.mjs';

describe('offers between two people', () => {
  const visit = useBrowser();
  const sharedServer = useSharedServer({ 'gone-after': 2 });

  async function midGame(t, moves, terms) {
    const daeguk = await sharedServer();
    const seats = await sitDown(...(await daeguk.players(2)), terms);
    await play(seats, ...moves);
    const open = ({ match, client }, options) => visit(t, `${daeguk.url}/match/${match}`, { as: client, ...options });
    return { daeguk, seats, open, person: await open(seats[0]) };
  }

  test('a takeback and a draw each need consent, and can be declined or withdrawn', async (t) => {
    const { seats, person } = await midGame(t, ['h8', 'h9', 'g7', 'g9'], { game: 'omok', side: 'black' });
    const rival = seats[1];
    const offered = async () => (await rival.next('offered')).state.turn;
    await person.press('Takeback');
    await offered();
    await rival.ok('decline', { offer: 'takeback' });
    await person.sees('.match-prompt', 'Your opponent declined the takeback.');
    await person.press('Takeback');
    await person.sawMessage('.toast', 'only once a turn');

    await rival.ok('takeback', { turn: 4 });
    await offered();
    await person.sees('.match-prompt', 'Your opponent asks for a takeback.');
    await person.seesMoves(4);
    await person.press('Accept');
    await person.seesMoves(3);

    await person.press('Draw');
    const turn = await offered();
    await person.press('Withdraw');
    await person.seesNo('.match-prompt');
    await rival.ok('draw', { turn });
    await person.page.reload();
    await person.press('Accept');
    await person.sees('.result', /Draw.*By agreement.*1500.*Counted/);
    await person.page.getByRole('link', { name: 'Counted in the ranking' }).click();
    await person.sees('.mine [data-column=draws]', '1');
    await person.page.locator('.mine a').click();
    await person.sees('.record', 'Draws1');
  });

  test('greetings go both ways until they are muted, and an absent opponent forfeits', async (t) => {
    const { seats, person } = await midGame(t, ['a4b4', 'a7b7']);
    const rival = seats[1];
    await person.mayMove();
    assert.equal(await person.button('Draw').count(), 0);
    await rival.ok('greet', { greeting: 'good-luck' });
    await person.sawMessage('.player.top .bubble', 'Good luck!');
    await person.press('Send a greeting');
    await person.page.getByLabel('Mute greetings from others').check();
    await rival.ok('greet', { greeting: 'oops' });
    await person.confirm('Thank you!');
    await rival.client.notice('greeting', ({ side, greeting }) => side === 'cho' && greeting === 'thanks');
    await person.sawMessage('.player.bottom .bubble', 'Thank you!');
    assert.equal(await person.page.locator('.player.top .bubble').textContent(), '');
    const heard = await person.page.evaluate(() => [...window.messages['.player.top .bubble']]);
    assert.doesNotMatch(heard.join(), /Oops/);

    await seats[0].move('b4a4');
    await rival.client.close();
    await person.sees('.player.top', 'Offline');
    await person.press('Claim the win');
    await person.sees('.result', /You won.*The loser left the match/);
    await person.press('See the board');
    await person.press('Rematch');
    await person.sawMessage('.toast', 'Your opponent has left');
  });

  test('two browsers see their new ratings, and play a rematch with sides swapped', async (t) => {
    const { daeguk, seats, open, person: cho } = await midGame(t, ['a4b4', 'a7b7']);
    const han = await open(seats[1], { ...PHONE, locale: 'ko-KR' });
    await cho.mayMove();
    await han.press('기권');
    await han.confirm('기권');
    await cho.sees('.result', '5 kyu 1662 +162');
    await han.sees('.result', '12급 1338 −162');
    await han.sees('.player.top', '5급 +162');

    await han.page.locator('.result').getByRole('button', { name: '재대국' }).tap();
    await cho.press('Decline');
    await han.sees('.match-prompt', '상대가 재대국을 거절했습니다.');

    await cho.page.getByRole('link', { name: 'Ranking', exact: true }).click();
    await cho.pick('Order', 'By rating');
    await cho.sees('.mine .ordered', '5 kyu 1662?');
    await cho.page.locator('.mine a').click();
    await cho.sees('.game-heading', 'Janggi5 kyu 1662?');
    await cho.sees('.rows .rating-diff', '+162');

    await han.page.locator('.result').getByRole('button', { name: '재대국' }).tap();
    await cho.sees('.rematch-banner', seats[1].client.nickname);
    await cho.press('Accept');
    await cho.press('Inner elephants');
    await han.press('마상상마');
    await han.mayMove();
    assert.equal(han.matchId, cho.matchId);
    const { players } = await daeguk.get(`/api/matches/${han.matchId}`);
    assert.deepEqual(players, { cho: seats[1].client.nickname, han: seats[0].client.nickname });
  });
});
