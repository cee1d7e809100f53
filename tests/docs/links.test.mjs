// The manual's links, and the mentions of its pages elsewhere in the tree, lead to something that exists.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const skip = !existsSync(path.join(ROOT, '.git')) && 'this is not a git checkout';

const exists = (file) => existsSync(path.join(ROOT, file));
const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trimEnd().split('\n');
const pages = () => git('ls-files', '--cached', '--others', '--exclude-standard', '*.md').filter(exists);
const prose = (page) => readFileSync(path.join(ROOT, page), 'utf8').replace(/^```.*?^```/gms, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'),
  );
}

/** A page's relative links, each with its file from the repository's root. */
function linksOf(page) {
  const targets = [...prose(page).matchAll(/\]\(([^):]+)\)/g)].map(([, target]) => target);
  return targets.map((target) => {
    const [file, anchor] = decodeURI(target).split('#');
    return { page, target, anchor, file: file ? path.join(path.dirname(page), file) : page };
  });
}

test('every relative link and anchor resolves', { skip }, () => {
  const links = pages().flatMap(linksOf);
  assert.ok(links.some(({ anchor }) => anchor));
  const broken = links.filter(({ file, anchor }) => !exists(file) || (anchor && !anchorsOf(file).includes(anchor)));
  assert.deepEqual(broken.map(({ page, target }) => `${page}: ${target}`), []);
});

test('the index links to every page', { skip }, () => {
  const index = 'docs/README.md';
  const listed = [index, ...linksOf(index).map(({ file }) => file)];
  assert.deepEqual(pages().filter((page) => page.startsWith('docs/') && !listed.includes(page)), []);
});

test('every page that a source file names exists', { skip }, () => {
  // Released migrations are never edited, so they cannot follow a page that moves.
  const mentions = git('grep', '-IoE', '\\bdocs/[[:alnum:]./-]+\\.md', '--', ':!*.md', ':!migrations');
  assert.deepEqual(mentions.filter((mention) => !exists(mention.split(':').at(-1))), []);
});
