// Generates src/client/wire.ts from protocol/*.yaml: node wire-types.mjs. A test fails if the committed file is stale.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { compile } from 'json-schema-to-typescript';
import YAML from 'yaml';

const PROTOCOL = fileURLToPath(new URL('../../protocol/', import.meta.url));
export const OUTPUT = fileURLToPath(new URL('../src/client/wire.ts', import.meta.url));

function readDocuments() {
  const files = readdirSync(PROTOCOL).filter((file) => file.endsWith('.yaml'));
  const parse = (file) => YAML.parse(readFileSync(path.join(PROTOCOL, file), 'utf8'));
  return Object.fromEntries(files.map((file) => [path.parse(file).name, parse(file)]));
}

/** The library names a type by its schema's title. */
function addTitles(documents) {
  const groups = Object.entries(documents).flatMap(([name, group]) => (name.endsWith('api') ? [] : group));
  for (const group of [...groups, documents.openapi.components.schemas]) {
    for (const [name, schema] of Object.entries(group)) schema.title ??= name;
  }
}

/** Every difference between the schemas and the types. */
function adjust({ schemas, requests, events, notices, study, openapi }) {
  const { Entry, Games } = openapi.components.schemas;
  const closed = (schema) => ({ ...schema, enum: schema['x-extensible-enum'] });

  // What TypeScript cannot say as the schemas do.
  const { title, additionalProperties, ...named } = events.Clocks;
  events.Clocks = { title, allOf: [named, { type: 'object', additionalProperties }] };
  delete study.Evaluation.oneOf;
  delete study.ReviewRequest.oneOf;

  // What the server always sends, though the schemas allow less.
  schemas.Clock.required = Object.keys(schemas.Clock.properties).filter((name) => name !== 'days');
  Games.properties.games.items.properties.sides.tsType = 'readonly [Side, Side]';

  // What programs written against the npm package rely on. Any other extensible enum is a plain string.
  schemas.Opponent = closed(schemas.Opponent);
  schemas.Offer = closed(schemas.Offer);
  requests.Greet.allOf[1].properties.greeting = { ...closed(schemas.Greeting), title: 'KnownGreeting' };
  notices.ClockNotice.properties.clocks = events.State.properties.clocks;
  Entry.allOf[1].properties.rank.type = ['integer', 'null'];
  study.Evaluation.properties.ending.properties.score = { $ref: 'schemas.yaml#/Score' };
  study.Problem.required.push('rules');
}

const objectOf = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });

/** One schema that reaches every message and every JSON body. */
function rootSchema({ asyncapi, openapi }) {
  const payload = ({ $ref }) => asyncapi.channels.ws.messages[path.posix.basename($ref)].payload;
  const { announce, notify, ...requests } = asyncapi.operations;
  const exchanges = Object.entries(requests).map(([type, { messages, reply }]) => [
    type,
    objectOf({ request: payload(messages[0]), ok: payload(reply.messages[0]) }),
  ]);
  const bodies = [
    ...Object.keys(openapi.components.schemas).map((name) => `openapi.yaml#/components/schemas/${name}`),
    ...['ReviewRequest', 'ReviewPart', 'Problem', 'Solution'].map((name) => `study.yaml#/${name}`),
    ...['File', 'GivenGame'].map((name) => `records.yaml#/${name}`),
    ...['LibraryPage', 'Exploration'].map((name) => `library.yaml#/${name}`),
    ...['PuzzleList', 'PuzzleAttempt', 'PuzzleJudgement'].map((name) => `puzzles.yaml#/${name}`),
    ...['Tournament', 'TournamentList'].map((name) => `tournaments.yaml#/${name}`),
    ...['History', 'RatingHistory', 'HeadToHead', 'OnlineBots'].map((name) => `play.yaml#/${name}`),
  ];
  return objectOf({
    requests: objectOf(Object.fromEntries(exchanges)),
    error: asyncapi.channels.ws.messages.error.payload,
    event: { anyOf: announce.messages.map(payload) },
    notice: { anyOf: notify.messages.map(payload) },
    body: { anyOf: bodies.map(($ref) => ({ $ref })) },
  });
}

export async function wireTypes() {
  const documents = readDocuments();
  addTitles(documents);
  adjust(documents);
  const code = await compile(rootSchema(documents), 'Protocol', {
    cwd: PROTOCOL,
    $refOptions: { resolve: { file: { read: ({ url }) => documents[path.parse(url).name] } } },
    bannerComment: '// Generated from protocol/*.yaml by `node web/tools/wire-types.mjs`. Do not edit.',
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    strictIndexSignatures: true,
    style: { singleQuote: true, bracketSpacing: true },
  });
  // The library has no option for read-only arrays. An array's items need a title to be found here.
  return code.replace(/\w+\[\]/g, 'readonly $&');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(OUTPUT, await wireTypes());
