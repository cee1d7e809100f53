// Answers each search that the page posts with its move or its lines, off the page's thread.
import { type Analysis, loadEngine, type Search } from '../src/rules/engine';

/** Set by tools/build.mjs. */
declare const ENGINE_MODULE_URL: string;

// This script is in /assets too, wherever a site has mounted that.
const engine = fetch(`..${ENGINE_MODULE_URL}`)
  .then((response) => response.arrayBuffer())
  .then(loadEngine);

// A rejection would not reach the page's `onerror`, as a reported error does.
addEventListener('message', ({ data }: MessageEvent<Search | Analysis>) => {
  engine.then((find) => postMessage('nodes' in data ? find.analyse(data) : find(data))).catch(reportError);
});
