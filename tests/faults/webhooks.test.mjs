// Results reach a host site although its receiver is down and the server is killed again and again.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { API_KEY, caller, HOST_SETTINGS, jwt, onBothDatabases, receiveWebhooks, seating } from '../e2e/support/host.mjs';
import { eventually } from '../e2e/support/waiting.mjs';

const KILLS = Number(process.env.KILLS ?? 4);
const MATCHES_A_KILL = 4;

/** Each step is safe to repeat, as a site would after losing an answer. */
async function playOut(server, reference) {
  const { match } = await caller(server, API_KEY).post('/api/host/matches', seating(reference, `a${reference}`, `b${reference}`));
  const { status, body } = await caller(server, jwt({ sub: `a${reference}`, name: 'a' })).tries('POST', `/api/matches/${match}/resign`);
  assert.ok(status === 200 || body.code === 'match-over', body.message);
}

onBothDatabases((start) => {
  test('every result is delivered, and each is in the feed once', async (t) => {
    const receiver = await receiveWebhooks(t);
    const [server, other] = await start(t, { ...HOST_SETTINGS, ...receiver.settings, 'webhook-timeout': 2 });
    const references = [];
    for (let kill = 0; kill < KILLS; kill++) {
      receiver.status = [500, 'hang up'][kill % 2];
      const batch = Array.from({ length: MATCHES_A_KILL }, (_, index) => `${kill}-${index}`);
      const underWay = batch.map((reference) => playOut(server, reference));
      const settled = Promise.allSettled(underWay);
      await Promise.any(underWay);
      await server.restart();
      await settled;
      for (const reference of batch) await playOut(server, reference);
      references.push(...batch);
    }
    await eventually('a refused webhook', () => receiver.refused > 0);
    receiver.status = 204;
    await eventually('a delivery', () => receiver.received.length > 0);
    await server.restart();

    const delivered = () => new Map(receiver.received.map(({ id, data }) => [id, data.reference]));
    await eventually('every delivery', () => delivered().size >= references.length);
    assert.deepEqual([...delivered().values()].sort(), references.sort());
    const fed = [];
    for (let page = { next: '0' }; page.results?.length !== 0; fed.push(...page.results))
      page = await caller(other, API_KEY).get(`/api/host/results?limit=3&after=${page.next}`);
    assert.deepEqual(fed.map(({ reference }) => reference).sort(), references);
  });
});
