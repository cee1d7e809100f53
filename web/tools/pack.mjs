// Makes the npm tarball of web/package: node pack.mjs --rules rules.wasm --version X.Y.Z --into FOLDER [--npm PROGRAM]
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const WEB = fileURLToPath(new URL('..', import.meta.url));
const source = (name) => path.join(WEB, 'package', name);

// The page's sources are written for a bundler, but Node and browsers need an import's whole name.
const withExtensions = (code) => code.replace(/((?:from |import\()(['"])\.\.?\/[^'"]+)\2/g, '$1.js$2');

/** Writes the JavaScript and the declarations of the entry, and of all that it imports. */
async function compile(outDir) {
  const { default: ts } = await import('typescript').catch((cause) => {
    throw new Error("the package's types need TypeScript: run `npm ci` in the repository's root", { cause });
  });
  const { config } = ts.readConfigFile(path.join(WEB, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, WEB);
  const output = { outDir, rootDir: WEB, declaration: true, noEmit: false, noEmitOnError: true };
  const program = ts.createProgram([source('index.ts')], { ...options, ...output });
  const { diagnostics } = program.emit(undefined, (file, code) => ts.sys.writeFile(file, withExtensions(code)));
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}

async function assemble(folder, { rules, version }) {
  await compile(folder);
  const { name, ...manifest } = JSON.parse(readFileSync(source('manifest.json'), 'utf8'));
  writeFileSync(path.join(folder, 'package.json'), `${JSON.stringify({ name, version, ...manifest }, null, 2)}\n`);
  const copies = {
    'README.md': source('README.md'),
    NOTICE: path.join(WEB, 'licenses', 'rules-module.txt'),
    'package/node.js': source('node.js'),
    'package/rules.wasm': rules,
  };
  for (const [to, from] of Object.entries(copies)) copyFileSync(from, path.join(folder, to));
}

const text = { type: 'string' };
const { values: options } = parseArgs({ options: { rules: text, version: text, into: text, npm: text } });
if (!options.rules || !options.version || !options.into) throw new Error('--rules, --version and --into are required');

const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-npm-'));
try {
  await assemble(folder, options);
  const flags = ['--loglevel', 'warn', '--no-update-notifier', '--pack-destination', path.resolve(options.into)];
  execFileSync(options.npm ?? 'npm', ['pack', ...flags], { cwd: folder, stdio: 'inherit' });
} finally {
  rmSync(folder, { recursive: true });
}
