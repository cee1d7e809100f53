// Asking the API a question whose answer depends on the database alone, and comparing it with a recorded answer.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

// An error's English, a reply's id, and the countdowns, which run on the monotonic clock.
const UNPINNED = ['message', 'id', 'held_ms', 'setup_ms', 'claim_in_ms'];

const pinnedPart = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (UNPINNED.includes(key) ? undefined : value)));

async function get(server, target) {
  const { status, body } = await server.http('GET', target);
  return { status, body };
}

async function hello(server, secret) {
  const client = await server.connect();
  const reply = await client.request('hello', { protocol: 1, ...secret });
  await client.close();
  return secret.recovery_code ? { ...reply, token: undefined } : reply; // A code signs in with a random new token.
}

async function watch(server, fields) {
  const client = await server.hello();
  const reply = await client.ok('watch', fields);
  const feed = client.feed(fields.match);
  await client.until('the past events', () => feed.seq === reply.seq);
  await client.close();
  return { reply, events: feed.events };
}

/** A question is `{ get: TARGET }`, `{ hello: SECRET }` or `{ watch: FIELDS }`. */
export async function ask(server, question) {
  const [[how, what]] = Object.entries(question);
  return pinnedPart(await { get, hello, watch }[how](server, what));
}

/** Wrong results of a release, each with today's. A deleted player was written to a record as a name. */
const CORRECTIONS = [
  [/(대국자 ")&#63;/g, '$1미상'],
  [/((?:White|Black) ")&#63;/g, '$1?'],
];

export function corrected(answer) {
  if (typeof answer.body !== 'string') return answer;
  return { ...answer, body: CORRECTIONS.reduce((body, [wrong, right]) => body.replace(wrong, right), answer.body) };
}

/** A later release may add fields to an object. Everything else must be as recorded. */
export function assertExtends(actual, recorded, where) {
  const isObject = (value) => typeof value === 'object' && value !== null;
  if (!isObject(actual) || !isObject(recorded)) {
    return assert.equal(actual, recorded, `${where} is ${JSON.stringify(actual)}, and was ${JSON.stringify(recorded)}`);
  }
  assert.equal(Array.isArray(actual), Array.isArray(recorded), `${where} has changed its type`);
  if (Array.isArray(recorded)) assertExtends(actual.length, recorded.length, `${where}.length`);
  for (const [key, value] of Object.entries(recorded)) assertExtends(actual[key], value, `${where}.${key}`);
}

const fileOf = (release, kind) => path.join(release, `${kind}.answers.json`);

/** `{ time, exchanges }`. Each exchange has its `question` and `answer`; one about an account names its kind. */
export const readAnswers = (release, kind) => JSON.parse(readFileSync(fileOf(release, kind), 'utf8'));

export function writeAnswers(release, kind, { time, exchanges }) {
  const lines = exchanges.map((exchange) => JSON.stringify(exchange)).join(',\n');
  writeFileSync(fileOf(release, kind), `{"time":"${time}","exchanges":[\n${lines}\n]}\n`);
}
