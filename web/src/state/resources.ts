// What the page needs before it can draw anything: the rules, and the server's list of games.
import type { Catalog } from '../client';
import { Rules } from '../rules/rules';
import { api } from './session';
import { BASE } from './site';

/** Set by tools/build.mjs. */
declare const RULES_URL: string;

/** Both are set by `loadResources`, which the first render waits for. */
export let rules: Rules;
export let catalog: Catalog;

async function loadRules(): Promise<Rules> {
  // Not instantiateStreaming, which fails behind a proxy that changes the content type.
  const response = await fetch(BASE + RULES_URL);
  return new Rules((await WebAssembly.instantiate(await response.arrayBuffer())).instance);
}

export async function loadResources(): Promise<void> {
  [rules, catalog] = await Promise.all([loadRules(), api.games()]);
}
