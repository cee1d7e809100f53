// The client's TypeScript and its WebAssembly rules, loaded into Node.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';

import { BINARY, ROOT } from '../../e2e/support/server.mjs';

export const SITE = path.join(path.dirname(BINARY), 'web', 'site');
export const WASM = path.join(SITE, '..', 'rules.wasm');

const WEB = path.join(ROOT, 'web');
const esbuild = createRequire(path.join(WEB, 'package.json'))('esbuild');

/** The exports of a module in web/src. */
export async function load(name) {
  const entryPoints = [path.join(WEB, 'src', name)];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, format: 'cjs', write: false });
  const module = {};
  new Function('module', outputFiles[0].text)(module);
  return module.exports;
}

export async function loadRules() {
  const { Rules } = await load('rules/rules.ts');
  return new Rules((await WebAssembly.instantiate(await readFile(WASM))).instance);
}
