// The server reserves every name that the page shows in place of a nickname.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from '../e2e/support/daeguk.mjs';
import { load } from './support/source.mjs';

for (const language of ['en', 'ko']) {
  test(`nobody can claim a name that the page shows in ${language}`, async (t) => {
    const daeguk = await serve(t);
    const { reservedNames, levels, rating } = (await load(`text/${language}.ts`))[language];
    const { games } = await daeguk.get('/api/games');
    // The page shows a level that it has no word for as the server names it.
    const served = games.flatMap(({ ladder }) => ladder).map((level) => levels[level] ?? level);
    assert.ok(served.length > 0);
    const levelNames = [...new Set([...Object.values(levels), ...served, ...['18급', '9단'].map(rating.grade)])];
    const names = Object.values(reservedNames).flatMap((name) =>
      typeof name === 'function' ? levelNames.map(name) : name,
    );

    const visitor = await daeguk.connect();
    for (const nickname of names) {
      await visitor.refused(nickname.length < 2 ? 'bad-nickname' : 'nickname-taken', 'hello', { protocol: 1, nickname });
    }
  });
}
