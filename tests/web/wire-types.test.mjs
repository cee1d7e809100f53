// The generated wire types follow protocol/, and keep the npm package compatible with its first release.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import ts from 'typescript';

import { OUTPUT, wireTypes } from '../../web/tools/wire-types.mjs';
import { ROOT } from '../e2e/support/server.mjs';

const RELEASED = path.join(ROOT, 'tests/web/fixtures/daeguk-0.1.0.d.ts');

// Assignability alone would not notice the loss of an optional member, so `Filled` makes each one required.
const PRELUDE = `import type * as now from '../../web/package/index';
import type * as old from './fixtures/daeguk-0.1.0';
type Assignable<From extends To, To> = From;
type Filled<T> = T extends Function ? T : { [K in keyof T]-?: Filled<T[K]> };`;

/** A program reads and builds values of a type, but only uses what a value or a class gives it. */
function checksOf([, kind, name, generic]) {
  const type = generic ? `${name}<number>` : name;
  const oneWay = (of) => [`typeof now.${name}, typeof old.${name}`, ...of];
  if (kind === 'class') return oneWay([`now.${type}, old.${type}`]);
  if (kind === 'const' || kind === 'function') return oneWay([]);
  // A table that a program only looks up, so it may gain rows.
  if (name === 'Requests') {
    const released = 'Pick<now.Requests, keyof old.Requests>';
    return [`${released}, old.Requests`, `old.Requests, ${released}`, `Filled<${released}>, Filled<old.Requests>`];
  }
  return [`now.${type}, old.${type}`, `old.${type}, now.${type}`, `Filled<now.${type}>, Filled<old.${type}>`];
}

/** The compiler's errors in `source`, as a file of this folder, each after the line that it is about. */
function typeErrors(source) {
  const file = path.join(ROOT, 'tests/web/compatibility.ts');
  const { config } = ts.readConfigFile(path.join(ROOT, 'web/tsconfig.json'), ts.sys.readFile);
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options, skipLibCheck: false };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? source : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  return [file, RELEASED]
    .flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)))
    .map((error) => {
      const line = error.file.text.split('\n')[error.file.getLineAndCharacterOfPosition(error.start).line];
      return `${line}\n${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`;
    });
}

test('the committed wire types are those that protocol/ generates', async () => {
  assert.ok(readFileSync(OUTPUT, 'utf8') === (await wireTypes()), 'stale: run `node web/tools/wire-types.mjs`');
});

test('every export of the npm package 0.1.0 keeps its name and a compatible type', () => {
  const declarations = [...readFileSync(RELEASED, 'utf8').matchAll(/^export (?:declare )?(\w+) (\w+)(<)?/gm)];
  assert.equal(declarations.length, 77);
  const checks = declarations.flatMap(checksOf).map((pair, index) => `type Check${index} = Assignable<${pair}>;`);
  assert.equal(typeErrors([PRELUDE, ...checks].join('\n')).join('\n\n'), '');
});
