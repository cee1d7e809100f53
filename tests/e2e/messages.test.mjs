// The frame of every exchange: ids, order, unknown fields, and what is not a request at all.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { serve } from './support/daeguk.mjs';
import { create } from './support/seat.mjs';

test('a reply quotes the id, be it a number or a string', async (t) => {
  const client = await (await serve(t)).connect();
  for (const id of [0, -7, 1.5, Number.MAX_SAFE_INTEGER, '', '7', '"\\\u0000 장기 🐎', 'x'.repeat(256)]) {
    assert.equal((await client.ok('ping', { id })).id, id);
  }
});

test('a frame with no readable id is refused with a null one, and the connection goes on', async (t) => {
  const client = await (await serve(t)).player();
  const withId = (id) => JSON.stringify({ type: 'ping', id });
  const frames = [
    ...[
      '',
      ' ',
      'ping',
      '{',
      '{"type":"ping","id":1}{}',
      '[]',
      '"ping"',
      'null',
      '7',
      '{"id":"\\ud800"}',
      '{"id":1e999}',
    ],
    ...[undefined, null, true, [1], {}, 'x'.repeat(257), '장'.repeat(86)].map(withId),
    Buffer.from(withId(1)),
  ];
  for (const frame of frames) assert.equal((await client.send(frame)).code, 'bad-request', String(frame));
  await client.ok('ping');
});

test('an unknown or missing type is refused under its id', async (t) => {
  const client = await (await serve(t)).player();
  for (const type of ['dance', 'HELLO', '', 7, null, undefined, '장'.repeat(5000)]) {
    await client.refused('bad-request', type);
  }
});

test('a field that is missing or of the wrong kind is refused by name', async (t) => {
  const server = await serve(t);
  const [client, stranger] = [await server.player(), await server.connect()];
  const { match } = await create(client, 'self');
  const requests = {
    hello: [{ protocol: 1 }, { nickname: 'kim', token: 'x', recovery_code: 'x', thin: true }],
    create: [
      { game: 'janggi', opponent: 'ai' },
      {
        level: 'easy',
        side: 'cho',
        rules: 'modern',
        setup: 'nbbn',
        position: 'x',
        clock: { main: 9 },
        handicap: 'horse',
        public: true,
        exclusive: true,
      },
    ],
    join: [{ match }, { setup: 'nbbn' }],
    setup: [{ match, setup: 'nbbn' }],
    move: [{ match, turn: 0, move: 'a4b4' }],
    takeback: [{ match, turn: 0 }],
    resign: [{ match }],
    abort: [{ match }],
    hint: [{ match }],
    watch: [{ match }, { since: 0 }],
    unwatch: [{ match }],
    lobby: [{ game: 'janggi' }],
    seek: [{ game: 'janggi' }, { rules: 'modern', setup: 'nbbn', clock: { main: 9 } }],
    draw: [{ match, turn: 0 }],
    accept: [{ match, turn: 0, offer: 'draw' }],
    decline: [{ match, offer: 'draw' }],
    rematch: [{ match }, { setup: 'nbbn' }],
    claim: [{ match }],
    greet: [{ match, greeting: 'hello' }],
    rename: [{ nickname: 'kim' }],
  };
  const wrong = {
    string: [7, true, ['x'], {}],
    number: ['0', -1, 0.5, 1e30, [0]],
    boolean: [1, 'true'],
    object: [7, []],
  };

  for (const [type, [required, optional]] of Object.entries(requests)) {
    for (const [field, example] of Object.entries({ ...required, ...optional })) {
      for (const value of [...wrong[typeof example], ...(field in required ? [undefined, null] : [])]) {
        const sender = type === 'hello' ? stranger : client;
        const { message } = await sender.refused('bad-request', type, { ...required, [field]: value });
        assert.ok(message.includes(field), `"${message}" does not name ${field}`);
      }
    }
  }
  assert.deepEqual((await server.again(client)).matches, [match]);
  assert.equal((await client.ok('watch', { match })).seq, 1);
});

test('unknown fields are ignored, and null stands for a field left out', async (t) => {
  const client = await (await serve(t)).connect();
  const requests = [
    { type: 'hello', id: 'a', protocol: 1, nickname: 'kim', token: null, thin: null, mood: { of: ['the', 'day'] } },
    { type: 'create', id: 'b', game: 'janggi', opponent: 'self', level: null, side: null, rules: null, setup: null },
    { type: 'create', id: 'c', game: 'janggi', opponent: 'self', position: null, clock: { main: 60, delay: 2 } },
  ];
  for (const request of requests) assert.equal((await client.send(JSON.stringify(request), request)).type, 'ok');
});

test('requests behind a hello wait for it, and those about one match run in order', async (t) => {
  const client = await (await serve(t)).connect();
  const [, seat] = await Promise.all([client.ok('hello', { protocol: 1, nickname: 'hasty' }), create(client, 'self')]);

  await Promise.all([
    seat.ok('move', { turn: 0, move: 'a4b4' }),
    seat.ok('move', { turn: 1, move: 'a7b7' }),
    seat.refused('illegal-move', 'move', { turn: 2, move: 'a4a5' }),
    seat.ok('takeback', { turn: 2 }),
    seat.ok('move', { turn: 3, move: 'i7h7' }),
    seat.ok('resign'),
    seat.refused('match-over', 'move', { turn: 4, move: 'b4b5' }),
  ]);
  await seat.next('ended');
  assert.deepEqual(
    seat.events.map(({ type }) => type),
    ['started', 'moved', 'moved', 'rewound', 'moved', 'ended'],
  );
});

test('a reply comes before the events that it causes', async (t) => {
  const seat = await create(await (await serve(t)).player(), 'self');
  await seat.next('started');
  const heard = [];
  seat.client.socket.on('message', (data) => heard.push(JSON.parse(data).type));

  await seat.move('a4b4');
  await seat.ok('takeback', { turn: 1 });
  await seat.next('rewound');
  await seat.resign();
  assert.deepEqual(
    heard.filter((type) => type !== 'presence'),
    ['ok', 'moved', 'ok', 'rewound', 'ok', 'ended'],
  );
});

test('a message may come in fragments', async (t) => {
  const client = await (await serve(t)).connect();
  client.socket.send('{"type":"pi', { fin: false });
  assert.equal((await client.send('ng","id":1}', { type: 'ping', id: 1 })).type, 'ok');
});
