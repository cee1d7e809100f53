// The check that all other tests lean on must itself be able to fail.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { checkEvent, checkReply, checkResponse } from './support/schemas.mjs';

const clock = { main_ms: 1, period_ms: 0, periods: 0 };
const state = {
  phase: 'over',
  position: '',
  turn: 0,
  to_move: null,
  check: false,
  offer: null,
  clocks: { cho: clock, han: clock, running: null },
  setups: { cho: null, han: 'nbbn' },
};
const ended = { type: 'ended', match: 'm', seq: 1, state, winner: 'cho', reason: 'resign', counted: true };

test('an event with an undocumented, missing or mistyped part is caught, at any depth', () => {
  checkEvent(ended);
  const faults = [
    { type: 'paused' },
    { extra: 1 },
    { seq: '1' },
    { winner: undefined },
    { reason: 'boredom' },
    { state: { ...state, extra: 1 } },
    { state: { ...state, setups: { green: null } } },
    { state: { ...state, clocks: { ...state.clocks, cho: { ...clock, extra: 1 } } } },
  ];
  for (const fault of faults) assert.throws(() => checkEvent({ ...ended, ...fault }), JSON.stringify(fault));
});

test('a reply is held to the request that it answers', () => {
  const hint = { type: 'ok', id: 1, move: 'a4b4' };
  checkReply('hint', hint);
  assert.throws(() => checkReply('move', hint));
  assert.throws(() => checkReply('dance', { type: 'ok', id: 1 }));
});

test('an HTTP response is held to its route and status', () => {
  const request = { method: 'GET', pathname: '/healthz' };
  const response = { status: 200, mediaType: 'application/json', body: { status: 'ok' } };
  checkResponse(request, response);
  for (const fault of [
    { status: 201 },
    { status: 503 },
    { mediaType: 'text/plain' },
    { body: { status: 'ok', up: 1 } },
  ]) {
    assert.throws(() => checkResponse(request, { ...response, ...fault }), JSON.stringify(fault));
  }
});
