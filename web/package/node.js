// The package under Node, whose `fetch` reads no files. It is a file of its own so that no bundler meets `node:fs`.
import { readFile } from 'node:fs/promises';

import { loadRules as load } from './index.js';

export * from './index.js';

export const loadRules = async (module) => load(module ?? (await readFile(new URL('./rules.wasm', import.meta.url))));
