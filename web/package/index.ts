// What the npm package exports: the page's own client and rules.
import { Rules } from '../src/rules/rules';

export * from '../src/client/index';
export * from '../src/rules/line';
export * from '../src/rules/rules';

/** Loads the rules from these bytes of `daeguk/rules.wasm`, or else from the copy in the package. */
export async function loadRules(module?: BufferSource): Promise<Rules> {
  return new Rules((await WebAssembly.instantiate(module ?? (await download()))).instance);
}

async function download(): Promise<ArrayBuffer> {
  // Many bundlers know this form, and copy the file that it names.
  const response = await fetch(new URL('./rules.wasm', import.meta.url));
  if (!response.ok) throw new Error(`the rules could not be loaded: ${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}
