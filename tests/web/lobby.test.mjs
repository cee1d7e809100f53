// Finding a game in Chromium: quick pairing, open challenges and live matches.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { create, join, watch } from '../e2e/support/seat.mjs';
import { PHONE, useBrowser } from './support/browser.mjs';
import { useSharedServer } from './support/shared-server.mjs';

describe('the lobby', () => {
  const visit = useBrowser();
  const sharedServer = useSharedServer();

  test('two browsers are paired by a search that was cancelled once and outlived a restart', async (t) => {
    const daeguk = await sharedServer();
    const first = await visit(t, `${daeguk.url}/lobby?game=omok`);
    const second = await visit(t, `${daeguk.url}/lobby?game=omok`, { ...PHONE, locale: 'ko-KR' });
    await first.press('20 min 60 s × 3');
    await second.sees('.tiles button', /20분.*1명 대기/);
    await first.press('Cancel');
    await second.seesNo('.tiles .tag');

    await first.pick('Rules', 'Renju');
    await first.press('3 min +2 s');
    await first.sees('.search', 'Looking for an opponent');
    await second.sees('.tiles .tag');
    await daeguk.kill();
    await first.sees('.search', 'once the connection is back');
    await daeguk.restart({ samePort: true });
    await second.page.locator('.tiles button', { hasText: /3분.*렌주.*1명 대기/ }).tap();

    await Promise.all([first.sees('[data-phase=playing]'), second.sees('[data-phase=playing]')]);
    assert.equal(first.matchId, second.matchId);
    const { game, rules, clock } = await daeguk.get(`/api/matches/${first.matchId}`);
    assert.deepEqual([game, rules, clock.main, clock.increment], ['omok', 'renju', 180, 2]);
  });

  test('a challenge is withdrawn, and another, from before a reload, brings its host to the board', async (t) => {
    const daeguk = await sharedServer();
    const [me, rival] = await daeguk.players(2);
    const person = await visit(t, `${daeguk.url}/lobby`, { as: me });
    const post = async (handicap) => {
      await person.press('Post a challenge');
      await person.pick('Your side', 'Han');
      await person.page.getByLabel('Handicap').selectOption(handicap);
      await person.confirm('Post');
      await person.sees('.challenge.mine', handicap === 'Even game' ? 'You play Han' : handicap);
    };
    await post('Even game');
    await person.press('Withdraw');
    await person.seesNo('.challenge');

    await post('Chariot odds');
    await person.page.reload();
    await post('Horse odds');
    const { challenges } = await rival.ok('lobby', { game: 'janggi' });
    const posted = Object.fromEntries(challenges.map(({ handicap, match }) => [handicap, match]));
    const spare = await watch(rival, posted.horse);
    await person.page.getByRole('link', { name: 'Rules' }).click();
    await join(rival, posted.chariot);
    await person.press('Inner elephants');
    await person.mayMove();
    assert.equal(await person.page.locator('[data-piece^=r]').count(), 1);
    await person.sees('.terms', 'Chariot odds');
    assert.equal((await spare.next('ended')).reason, 'aborted');
  });

  test('only public matches are listed, to accept or to watch with the number watching', async (t) => {
    const daeguk = await sharedServer();
    const [host, other] = await daeguk.players(2);
    const terms = { game: 'reverse-chess', side: 'white' };
    await create(other, 'friend', terms);
    await create(other, 'ai', terms);
    const challenge = await create(host, 'friend', { ...terms, public: true });
    const live = await create(host, 'ai', { ...terms, public: true });
    await watch(await daeguk.hello(), live.match);

    const person = await visit(t, `${daeguk.url}/lobby?game=reverse-chess`, PHONE);
    await person.sees('.live-matches [aria-label="1 spectator"]');
    await person.sees('.challenge', new RegExp(`${host.nickname}.*You play Black`));
    assert.equal(await person.page.locator('.lobby li').count(), 2);
    await person.page.locator('.live-matches a').tap();
    await person.sees('.status [aria-label="2 spectators"]');
    await person.page.goBack();
    await person.press('Accept');
    await person.mayMove();
    assert.equal(person.matchId, challenge.match);

    await person.page.getByRole('link', { name: 'Play' }).tap();
    await person.pick('Visibility', 'Public');
    await person.press('Play');
    await person.sees('.player', 'AI');
    assert.equal((await daeguk.get(`/api/matches/${person.matchId}`)).public, true);
  });
});
