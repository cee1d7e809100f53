// Builds the client: node build.mjs --rules rules.wasm --site FOLDER [--embed files.cpp] [--npm PROGRAM]
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { brotliCompressSync, gzipSync } from 'node:zlib';

import { embed } from './embed.mjs';

const WEB = fileURLToPath(new URL('..', import.meta.url));
const BROWSERS = ['chrome100', 'firefox101', 'safari15.4'];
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

async function bundle(rulesPath) {
  const esbuild = await import('esbuild');
  const { outputFiles } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints: { app: 'src/main.tsx' },
    outdir: 'assets',
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: BROWSERS,
    loader: { '.svg': 'dataurl' },
    define: { RULES_URL: JSON.stringify(`/${rulesPath}`) },
    write: false,
  });
  return outputFiles.map((file) => [path.basename(file.path), Buffer.from(file.contents)]);
}

function licenses() {
  const packages = BUNDLED_PACKAGES.map((name) => [name, read('node_modules', name, 'LICENSE')]);
  const others = readdirSync(path.join(WEB, 'licenses'))
    .sort()
    .map((name) => [path.parse(name).name, read('licenses', name)]);
  return [...packages, ...others].map(([name, text]) => `==== ${name} ====\n\n${text}`).join('\n\n');
}

/** Every file of the site, by its path. index.html names an asset as {{app.js}}, and gets its hashed path. */
async function site(rules) {
  const assets = new Map([
    ['rules.wasm', rules],
    ['icon.svg', Buffer.from(read('src', 'icon.svg'))],
    ...(await bundle(hashedName('rules.wasm', rules))),
  ]);
  const page = read('src', 'index.html').replace(/{{(.+?)}}/g, (_, name) => `/${hashedName(name, assets.get(name))}`);
  return [
    ['index.html', Buffer.from(page)],
    ['licenses.txt', Buffer.from(licenses())],
    ...[...assets].map(([name, bytes]) => [hashedName(name, bytes), bytes]),
  ];
}

const withCompressedForms = ([name, bytes]) => [
  [name, bytes],
  [`${name}.gz`, gzipSync(bytes, { level: 9 })],
  [`${name}.br`, brotliCompressSync(bytes)],
];

function write(folder, files) {
  // Only what an earlier build wrote is cleared: the folder is the caller's.
  rmSync(path.join(folder, 'assets'), { recursive: true, force: true });
  mkdirSync(path.join(folder, 'assets'), { recursive: true });
  for (const [name, bytes] of files) writeFileSync(path.join(folder, name), bytes);
}

const text = { type: 'string' };
const { values: options } = parseArgs({ options: { rules: text, site: text, embed: text, npm: text } });
if (!options.rules || !options.site) throw new Error('--rules and --site are required');

installPackages(options.npm ?? 'npm');
const files = (await site(readFileSync(options.rules))).flatMap(withCompressedForms);
write(options.site, files);
if (options.embed) writeFileSync(options.embed, embed(files));
