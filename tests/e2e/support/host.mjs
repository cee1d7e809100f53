// What a host site has: its secrets, its users' JWTs, a receiver of webhooks; and a client that speaks only HTTP.
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { after, before, describe } from 'node:test';

import { Webhook } from 'standardwebhooks';

import { serve } from './daeguk.mjs';
import { Postgres } from './postgres.mjs';
import { checkWebhook } from './schemas.mjs';

export const HOST_SECRET = 'a secret of the site, of over 32 bytes';
export const API_KEY = 'the-key-of-the-site-0123456789';
export const WEBHOOK_SECRET = `whsec_${Buffer.from('thirty-two bytes for the webhook').toString('base64')}`;
export const HOST_SETTINGS = { 'host-secret': HOST_SECRET, 'api-key': API_KEY };

export function jwt(claims, { secret = HOST_SECRET, alg = 'HS256' } = {}) {
  const parts = [{ alg, typ: 'JWT' }, { exp: Math.floor(Date.now() / 1000) + 600, ...claims }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${alg === 'none' ? '' : createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

/** Whoever has this bearer token, at one server. Each call gives the body, and must succeed unless it is `tries`. */
export function caller(server, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const tries = (method, target, body) => server.http(method, target, { body, headers });
  const succeeds = (method) => async (target, sent) => {
    const { status, body } = await tries(method, target, sent);
    assert.equal(status, 200, `${target}: ${body.message}`);
    return body;
  };
  return { token, tries, get: succeeds('GET'), post: succeeds('POST') };
}

export const claim = async (server, nickname) =>
  caller(server, (await caller(server).post('/api/players', { nickname })).token);

/** The body of a request to seat two users, whose names are their subs. */
export const seating = (reference, cho = 'kim', han = 'lee', terms = {}) => ({
  reference,
  game: 'janggi',
  players: { cho: { sub: cho, name: cho }, han: { sub: han, name: han } },
  ...terms,
});

/** Verifies each webhook, and keeps it in `received`. While `status` is not 204, it refuses them. */
export async function receiveWebhooks(t) {
  const receiver = { status: 204, received: [], refused: 0 };
  const listener = http.createServer(async (request, response) => {
    const body = await request.toArray().catch(() => null); // The server may have been killed.
    if (!body) return;
    const webhook = new Webhook(WEBHOOK_SECRET).verify(Buffer.concat(body), request.headers);
    checkWebhook(webhook);
    if (receiver.status === 204) receiver.received.push({ id: request.headers['webhook-id'], ...webhook });
    else receiver.refused++;
    if (receiver.status === 'hang up') response.destroy();
    else response.writeHead(receiver.status).end();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  t.after(() => listener.close().closeAllConnections());
  receiver.settings = { 'webhook-url': `http://127.0.0.1:${listener.address().port}/`, 'webhook-secret': WEBHOOK_SECRET };
  return receiver;
}

/**
 * Declares tests that run on both databases. `start(t, settings)` gives two servers: those of a cluster, or on SQLite
 * the same one twice.
 */
export function onBothDatabases(declare) {
  describe('on SQLite', () => declare(async (t, settings) => Array(2).fill(await serve(t, settings))));
  describe('on PostgreSQL', () => {
    const postgres = new Postgres('--fsync=off');
    before(() => postgres.start());
    after(() => postgres.dispose());
    declare((t, settings) => postgres.cluster(t, 2, settings));
  });
}
