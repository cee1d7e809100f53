import { readdirSync } from 'node:fs';

import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

// The folders of web/src, lowest first. Each may import only those before it, so they have no cycle.
const LAYERS = 'client rules state text ui games offline account matchmaking records match study lobby pages'.split(' ');

const webEntries = readdirSync(new URL('web/src', import.meta.url)).map((name) => name.split('.')[0]);

function layerRule(folder, index) {
  const forbidden = webEntries.filter((name) => !LAYERS.slice(0, index + 1).includes(name));
  const regex = `^(\\.\\./)+(${forbidden.join('|')})(/|$)`;
  const message = `${folder}/ may import only the folders before it in LAYERS, in eslint.config.js.`;
  return {
    files: [`web/src/${folder}/**/*.{ts,tsx}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

export default defineConfig(
  globalIgnores(['build/', 'build-*/', 'web/src/client/wire.ts']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      'no-var': 'error',
      'object-shorthand': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: globals.nodeBuiltin },
    rules: { 'no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    // These hand functions to the page, to be run there.
    files: ['tests/web/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  LAYERS.map(layerRule),
);
