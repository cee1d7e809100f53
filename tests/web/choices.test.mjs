// What a player has chosen is kept, and is what they get.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { create } from '../e2e/support/seat.mjs';
import { sentOfType, useBadNetwork } from './support/bad-network.mjs';

const checked = ({ page }) =>
  page.locator('.new-match :checked').evaluateAll((all) => all.map((each) => (each.labels?.[0] ?? each).innerText.trim()).join());

describe('choices', () => {
  const { sharedServer, open } = useBadNetwork();

  test('each game keeps its own level, side and rules', async (t) => {
    const person = await open(t, '/');
    const games = { Janggi: ['Beginner', 'Han', 'Modern'], Omok: ['Hard', 'White', 'Renju'] };
    for (const [game, [level, side, rules]] of Object.entries(games)) {
      await person.page.getByRole('link', { name: game }).click();
      await person.pick('Level', level);
      await person.pick('Your side', side);
      await person.pick('Rules', rules);
    }
    await person.page.reload();
    for (const [game, choices] of Object.entries(games)) {
      await person.page.getByRole('link', { name: game }).click();
      await person.sees('.games [aria-current]', game);
      assert.match(await checked(person), new RegExp(choices.join('.*'), 's'));
    }
  });

  test('the choices that 0.1.0 stored are still those of a game', async (t) => {
    const stored = () => localStorage.setItem('daeguk.choices', '{"level":"novice","side":"han","rules":"modern"}');
    const person = await open(t, '/', undefined, { prepare: (page) => page.addInitScript(stored) });
    assert.match(await checked(person), /Novice.*Han.*Modern/s);
  });

  test('a restart keeps the side, whatever the form says', async (t) => {
    const me = await (await sharedServer()).player();
    const { match } = await create(me, 'ai', { side: 'han', level: 'novice', rules: 'modern' });
    const person = await open(t, '/?game=janggi', me);
    await person.pick('Your side', 'Cho');
    await person.page.locator(`a[href="/match/${match}"]`).click();
    await person.press('Restart');
    await person.confirm('Restart');
    await person.sees('.picker');
    const [{ side, level, rules }] = sentOfType(person, 'create');
    assert.deepEqual([side, level, rules], ['han', 'novice', 'modern']);
  });

  test('a handicap is never left to a random side', async (t) => {
    const person = await open(t, '/');
    await person.pick('Your side', 'Random');
    await person.page.getByRole('combobox', { name: 'Handicap' }).selectOption('chariot');
    assert.equal(await person.page.getByRole('radio', { name: 'Random' }).count(), 0);
    await person.press('Play');
    await person.sees('.picker');
    const [{ side, handicap }] = sentOfType(person, 'create');
    assert.deepEqual([side, handicap], ['cho', 'chariot']);
  });
});
