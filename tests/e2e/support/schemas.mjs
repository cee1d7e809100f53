// Checks traffic against the published protocol/*.yaml. Those let fields and values be added; here an undocumented one
// is a fault, so that the server cannot drift ahead of its reference.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';

import Ajv from 'ajv/dist/2020.js';
import YAML from 'yaml';

import { ROOT } from './server.mjs';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

const documents = {};
const load = (file) => (documents[file] ??= YAML.parse(readFileSync(path.join(ROOT, 'protocol', file), 'utf8')));

/** `node` of `file`, with every `$ref` replaced by its target. */
function inline(node, file) {
  if (Array.isArray(node)) return node.map((item) => inline(item, file));
  if (node === null || typeof node !== 'object') return node;
  const { $ref, ...own } = node;
  const inlined = mapValues(own, (value) => inline(value, file));
  if (!$ref) return inlined;
  const [otherFile, pointer] = $ref.split('#/');
  const target = pointer.split('/').reduce((parent, key) => parent?.[key], load(otherFile || file));
  assert.ok(target, `${file} refers to ${$ref}, which is not there`);
  return { ...inline(target, otherFile || file), ...inlined };
}

/** The schema of a whole value, closed to unknown fields. The branches of an `allOf` are only parts, and stay open. */
const closed = (schema) => ({ ...closedWithin(schema), unevaluatedProperties: false });

function closedWithin({ 'x-extensible-enum': known, ...schema }) {
  const rest = mapValues(schema, (value, keyword) => {
    if (keyword === 'properties') return mapValues(value, closed);
    if (['items', 'additionalProperties', 'propertyNames'].includes(keyword)) return value === true || closed(value);
    return ['allOf', 'anyOf'].includes(keyword) ? value.map(closedWithin) : value;
  });
  return known ? { ...rest, enum: known } : rest;
}

const ajv = new Ajv({
  strictTypes: false,
  code: { optimize: false },
  formats: { 'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/ },
});
const validators = new Map();

function check(schema, value) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(closed(schema)));
  const validate = validators.get(schema);
  if (validate(value)) return;
  const faults = validate.errors.map((e) => `${e.instancePath || '/'} ${e.message} ${JSON.stringify(e.params)}`);
  assert.fail(`not as protocol/ has it: ${faults.join('; ')}\nin ${JSON.stringify(value)}`);
}

const asyncapi = inline(load('asyncapi.yaml'), 'asyncapi.yaml');
const openapi = inline(load('openapi.yaml'), 'openapi.yaml');

export const REQUEST_TYPES = Object.keys(asyncapi.operations).filter((name) => asyncapi.operations[name].reply);

const typeOf = (schema) => schema.properties?.type?.const ?? schema.allOf?.map(typeOf).find(Boolean);

function checkAmong(messages, frame) {
  const message = messages.find(({ payload }) => typeOf(payload) === frame.type);
  assert.ok(message, `asyncapi.yaml has no such message here: ${JSON.stringify(frame)}`);
  check(message.payload, frame);
}

const unasked = Object.values(asyncapi.operations).flatMap((each) => (each.action === 'send' ? each.messages : []));

export const checkRequest = (frame) => checkAmong(asyncapi.operations[frame.type]?.messages ?? [], frame);

export const checkEvent = (frame) => checkAmong(unasked, frame);

/** A request that the reference does not know can only be refused. */
export function checkReply(requestType, frame) {
  checkAmong(asyncapi.operations[requestType]?.reply?.messages ?? [asyncapi.channels.ws.messages.error], frame);
}

export const checkWebhook = (body) =>
  check(openapi.webhooks.matchEnded.post.requestBody.content['application/json'].schema, body);

/** Checks one HTTP exchange. `sent` is the request's body, which must fit the reference if it was accepted. */
export function checkResponse({ method, pathname, sent }, { status, mediaType, body }) {
  const fits = (template) => new RegExp(`^${template.replace('.', '\\.').replace(/{\w+}/g, '[^/]+')}$`).test(pathname);
  const operation = openapi.paths[Object.keys(openapi.paths).find(fits)]?.[method.toLowerCase()];
  const response = operation?.responses[status] ?? (status >= 400 && openapi.components.responses.Failed);
  const schema = response && response.content[mediaType]?.schema;
  assert.ok(schema, `openapi.yaml has no ${status} with ${mediaType} for ${method} ${pathname}`);
  check(schema, body);
  if (status === 200 && sent) check(operation.requestBody.content['application/json'].schema, sent);
}
