// Draws the home screen's icons from src/icon.svg: node icons.mjs
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { launch } from '../../tests/web/support/browser.mjs';

const source = (name) => fileURLToPath(new URL(`../src/${name}`, import.meta.url));

// A launcher may crop all but a circle of four fifths, so the octagon's red goes to the edges.
const PAGE = `<body style="margin: 0; padding: 8vw; background: #b92520">${readFileSync(source('icon.svg'), 'utf8')}`;

const browser = await launch();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(PAGE);
  await page.screenshot({ path: source(`icons/icon-${size}.png`) });
}
await browser.close();
