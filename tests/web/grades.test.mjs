// Climbing the graded opponents, and 훈수 in words.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { beat, create } from '../e2e/support/seat.mjs';
import { sentOfType, useBadNetwork } from './support/bad-network.mjs';
import { load } from './support/source.mjs';

const levelShown = ({ page }) => page.locator('.grade-choice option:checked');

describe('grades', () => {
  const { sharedServer, open } = useBadNetwork();

  test('a newcomer starts at the lowest grade, and steps through them', async (t) => {
    const person = await open(t, '/?game=janggi');
    assert.equal(await levelShown(person).innerText(), '18 kyu');
    await person.press('One grade stronger');
    await person.page.reload();
    assert.equal(await levelShown(person).innerText(), '17 kyu');
  });

  test("a rated player's own grade is suggested", async (t) => {
    const server = await sharedServer();
    const me = await server.player();
    await beat(me, await server.player());
    const person = await open(t, '/?game=janggi', me);
    await levelShown(person).filter({ hasText: '5 kyu (your grade)' }).waitFor({ state: 'attached' });
  });

  test('a loss leads one grade down, on the result and in the form', async (t) => {
    const me = await (await sharedServer()).player();
    const seat = await create(me, 'ai', { level: '1d' });
    await seat.move('a4b4');
    await seat.reach(2);
    const person = await open(t, `/match/${seat.match}`, me);
    await person.sees('.player.top', 'AI 1 dan');
    await seat.resign();
    await person.press('Play 1 kyu');
    await person.sees('.picker');
    assert.equal(sentOfType(person, 'create')[0].level, '1k');
    assert.match(await person.page.evaluate(() => localStorage.getItem('daeguk.choices')), /"level":"1k"/);
  });

  test('a hint says what it wins', async (t) => {
    const me = await (await sharedServer()).player();
    const seat = await create(me, 'self');
    await seat.move('a4b4', 'a7b7');
    const person = await open(t, `/match/${seat.match}`, me);
    await person.press('Hint');
    await person.sees('.notice', 'It wins a chariot');
  });
});

test('an explanation reads well in both languages, however many pieces it names', async () => {
  const { inEnglish, inKorean } = await load('games/janggi/words/explanations.ts');
  const names = { r: ['chariot', '차'], k: ['king', '궁'], b: ['elephant', '상'], p: ['soldier', '졸'] };
  const [en, ko] = [inEnglish, inKorean].map((words, language) => words((letter) => names[letter][language]));
  const why = { taken: ['r', 'p', 'p'], given: ['b'], targets: ['k', 'r'] };
  assert.equal(en.forks(why), 'It forks the king and the chariot, and wins a chariot and 2 soldiers for an elephant.');
  assert.equal(ko.forks(why), '궁과 차에 양걸이를 걸어 상을 주고 차와 졸 둘을 잡습니다.');
  assert.equal(ko.loses({ taken: ['r'], given: [] }), '차를 잃습니다.');
});
