// Builds the client: node build.mjs --rules rules.wasm --engine engine.wasm --site FOLDER [--embed files.cpp] [--npm PROGRAM]
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { brotliCompressSync, gzipSync } from 'node:zlib';

import { embed } from './embed.mjs';

const WEB = fileURLToPath(new URL('..', import.meta.url));
const BROWSERS = ['chrome105', 'firefox121', 'safari16'];
const ICONS = ['icon-192.png', 'icon-512.png'];
const BUNDLED_PACKAGES = ['preact', 'uqr'];

const read = (...parts) => readFileSync(path.join(WEB, ...parts), 'utf8');

/** Runs `npm ci` only if a package is missing or has changed, so that a rebuild needs no network. */
function installPackages(npm) {
  const installed = ([name, version]) =>
    existsSync(path.join(WEB, 'node_modules', name, 'package.json')) &&
    JSON.parse(read('node_modules', name, 'package.json')).version === version;
  if (Object.entries(JSON.parse(read('package.json')).dependencies).every(installed)) return;
  execFileSync(npm, ['ci', '--ignore-scripts'], { cwd: WEB, stdio: 'inherit' });
}

function hashedName(name, bytes) {
  const { name: stem, ext } = path.parse(name);
  return `assets/${stem}-${createHash('sha256').update(bytes).digest('hex').slice(0, 10)}${ext}`;
}

/** The files that an entry point makes, by name. `constants` are the names that its source declares. */
async function bundle(entryPoints, format, constants) {
  const esbuild = await import('esbuild');
  const { outputFiles } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints,
    outdir: 'assets',
    bundle: true,
    minify: true,
    format,
    splitting: format === 'esm',
    chunkNames: 'chunk-[hash]',
    charset: 'utf8',
    target: BROWSERS,
    loader: { '.svg': 'dataurl' },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    write: false,
  });
  return outputFiles.map((file) => [path.basename(file.path), Buffer.from(file.contents)]);
}

const isChunk = (name) => name.startsWith('chunk-');

/** The bundle's files, importing each chunk by its hashed name. app.css has every chunk's styles. */
function linked(files) {
  const sources = new Map(files);
  const link = (name) =>
    Buffer.from(
      String(sources.get(name)).replace(/chunk-\w+\.js/g, (chunk) => path.basename(hashedName(chunk, link(chunk)))),
    );
  return files.flatMap(([name]) => (isChunk(name) && name.endsWith('.css') ? [] : [[name, link(name)]]));
}

function licenses() {
  const packages = BUNDLED_PACKAGES.map((name) => [name, read('node_modules', name, 'LICENSE')]);
  const others = readdirSync(path.join(WEB, 'licenses'))
    .sort()
    .map((name) => [path.parse(name).name, read('licenses', name)]);
  return [...packages, ...others].map(([name, text]) => `==== ${name} ====\n\n${text}`).join('\n\n');
}

/** Every file of the site, by its path. A template names an asset as {{app.js}}, and gets its hashed path. */
async function site({ rules, engine }) {
  const assets = new Map([
    ['rules.wasm', readFileSync(rules)],
    ['engine.wasm', readFileSync(engine)],
    ['icon.svg', readFileSync(path.join(WEB, 'src', 'icon.svg'))],
    ...ICONS.map((name) => [name, readFileSync(path.join(WEB, 'src', 'icons', name))]),
  ]);
  const url = (name) => `/${hashedName(name, assets.get(name))}`;
  const add = (files) => files.forEach(([name, bytes]) => assets.set(name, bytes));
  const filled = (template) => Buffer.from(read('src', template).replace(/{{(.+?)}}/g, (_, name) => url(name)));

  add(await bundle(['workers/engine-worker.ts'], 'iife', { ENGINE_MODULE_URL: url('engine.wasm') }));
  const ENGINE_URLS = { worker: url('engine-worker.js'), module: url('engine.wasm') };
  add(linked(await bundle({ app: 'src/main.tsx' }, 'esm', { RULES_URL: url('rules.wasm'), ENGINE_URLS })));
  const chunks = [...assets.keys()].filter(isChunk);
  // Without these the browser would learn of a chunk only from app.js, a round trip later.
  const preloads = chunks
    .filter((name) => assets.get('app.js').includes(`from"./${path.basename(url(name))}"`))
    .map((name) => `<link rel="modulepreload" href="${url(name)}" />`);
  // The service worker keeps this copy, since / may already be another release's.
  add([['index.html', Buffer.from(String(filled('index.html')).replace('</head>', `${preloads.join('')}</head>`))]]);
  const RELEASE = {
    page: url('index.html'),
    shell: ['app.js', 'app.css', 'rules.wasm', 'icon.svg', ...chunks].map(url),
    engine: Object.values(ENGINE_URLS),
  };
  return [
    ['index.html', assets.get('index.html')],
    ['manifest.webmanifest', filled('manifest.webmanifest')],
    ['licenses.txt', Buffer.from(licenses())],
    ...(await bundle(['workers/service-worker.ts'], 'iife', { RELEASE })),
    ...[...assets].map(([name, bytes]) => [hashedName(name, bytes), bytes]),
  ];
}

function withCompressedForms([name, bytes]) {
  if (name.endsWith('.png')) return [[name, bytes]];
  return [
    [name, bytes],
    [`${name}.gz`, gzipSync(bytes, { level: 9 })],
    [`${name}.br`, brotliCompressSync(bytes)],
  ];
}

function write(folder, files) {
  // Only what an earlier build wrote is cleared: the folder is the caller's.
  rmSync(path.join(folder, 'assets'), { recursive: true, force: true });
  mkdirSync(path.join(folder, 'assets'), { recursive: true });
  for (const [name, bytes] of files) writeFileSync(path.join(folder, name), bytes);
}

const text = { type: 'string' };
const { values: options } = parseArgs({ options: { rules: text, engine: text, site: text, embed: text, npm: text } });
if (!options.rules || !options.engine || !options.site) throw new Error('--rules, --engine and --site are required');

installPackages(options.npm ?? 'npm');
const files = (await site(options)).flatMap(withCompressedForms);
write(options.site, files);
if (options.embed) writeFileSync(options.embed, embed(files));
