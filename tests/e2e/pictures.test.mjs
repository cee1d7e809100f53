// Pictures of the board, and the preview of a match's link.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertRefusal, serve } from './support/daeguk.mjs';
import { create, join } from './support/seat.mjs';

const FIRST_MOVES = { janggi: 'b1c3', omok: 'h8', alkkagi: '0:100,3000', 'reverse-chess': 'e7e5' };
const LAST_MOVE_COLOURS = /#0b8a5c|#7fc29b/;

const png = async (server, target) => Buffer.from(await (await fetch(server.url + target)).arrayBuffer());

test('every game is drawn without a font, with its last move marked', async (t) => {
  const server = await serve(t);
  const player = await server.player();
  for (const [game, move] of Object.entries(FIRST_MOVES)) {
    const seat = await create(player, 'self', { game, side: undefined });
    const path = `/api/matches/${seat.match}`;
    const before = [await server.get(`${path}.svg`), await png(server, `${path}.png`)];
    const { position } = await seat.move(move);
    const [svg, pixels] = [await server.get(`${path}.svg`), await png(server, `${path}.png?width=300`)];
    assert.doesNotMatch(before[0], LAST_MOVE_COLOURS);
    assert.match(svg, LAST_MOVE_COLOURS);
    assert.doesNotMatch(svg, /<text|font/);
    assert.deepEqual([pixels.toString('latin1', 1, 4), pixels.readUInt32BE(16), before[1].readUInt32BE(16)], ['PNG', 300, 640]);
    assert.deepEqual(await png(server, `/api/board.png?width=300&game=${game}&moves=${move}`), pixels);
    assert.notDeepEqual(await png(server, `/api/board.png?width=300&game=${game}&position=${encodeURIComponent(position)}`), pixels);
  }
  for (const [query, code] of [['position=9/9', 'bad-position'], ['moves=a1a9', 'illegal-move'], ['width=99999', 'bad-request'], ['side=black', 'bad-request']])
    assertRefusal(await server.http('GET', `/api/board.png?${query}`), 400, code);
  assertRefusal(await server.http('GET', '/api/matches/zzzzzzzz.svg'), 404, 'no-such-match');
});

test("a match's link has a title and a picture, in which a name stays text", async (t) => {
  const server = await serve(t, { 'base-path': '/janggi' });
  const { match } = await create(await server.player('"><b>&\'김'), 'friend');
  const headers = { Host: 'club.example', 'X-Forwarded-Proto': 'https' };
  const tags = async () => {
    const { text } = await server.exchange('GET', `/janggi/match/${match}`, { headers });
    return [...text.matchAll(/<meta property="og:(title|image)" content="([^"<>]*)" \/>/g)].map(([, , content]) => content);
  };
  const name = '&#34;&#62;&#60;b&#62;&#38;&#39;김';
  const image = `https://club.example/janggi/api/matches/${match}.png`;
  assert.deepEqual(await tags(), [`${name} 님의 대국 초대 · Invitation from ${name}`, image]);
  await join(await server.player('lee'), match);
  assert.deepEqual(await tags(), [`${name} vs lee`, image]);
  assert.ok((await server.get(`/api/matches/${match}.svg`)).includes(`<title>${name} vs lee</title>`));
  assert.equal((await server.exchange('GET', '/janggi/match/zzzzzzzz')).status, 200);
});
