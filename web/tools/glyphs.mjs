// Extracts the piece faces from their fonts into src/games/janggi/glyphs.json, and draws src/icon.svg.
// Both are checked in, so this runs only when a face changes. From web/:
//
//   npm install --no-save fontkit@3.1.1 @fontsource/yuji-syuku@5.3.0 @fontsource/noto-serif-kr@5.3.0
//   node tools/glyphs.mjs
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { openSync } from 'fontkit';

const FONTS = {
  'yuji-syuku/files/yuji-syuku-japanese-400-normal.woff2': '楚漢車包馬象士卒兵',
  'noto-serif-kr/files/noto-serif-kr-korean-900-normal.woff2': '초한차포마상사졸병',
};
const EM = 400; // Units to the em: whole numbers are then finer than a pixel on any piece.
const LETTERS = { moveTo: 'm', lineTo: 'l', quadraticCurveTo: 'q', bezierCurveTo: 'c', closePath: 'z' };

const file = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** A glyph as a relative SVG path, centred on the origin. */
function outline(font, character) {
  const { id, bbox, path } = font.glyphForCodePoint(character.codePointAt(0));
  if (id === 0) throw new Error(`${font.fullName} has no ${character}`);
  const scale = EM / font.unitsPerEm;
  const place = (value, index) =>
    Math.round(scale * (index % 2 ? (bbox.minY + bbox.maxY) / 2 - value : value - (bbox.minX + bbox.maxX) / 2));
  let pen = [0, 0];
  let start = pen;
  const steps = path.commands.map(({ command, args }) => {
    const points = args.map(place);
    const step = LETTERS[command] + points.map((value, index) => value - pen[index % 2]).join(' ');
    pen = command === 'closePath' ? start : points.slice(-2);
    if (command === 'moveTo') start = pen;
    return step;
  });
  return steps.join('').replaceAll(' -', '-');
}

const glyphs = {};
for (const [name, characters] of Object.entries(FONTS)) {
  const font = openSync(fileURLToPath(import.meta.resolve(`@fontsource/${name}`)));
  for (const character of characters) glyphs[character] = outline(font, character);
}
writeFileSync(file('src/games/janggi/glyphs.json'), `${JSON.stringify(glyphs, null, 2)}\n`);
writeFileSync(
  file('src/icon.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-250 -250 500 500">
<path d="M-104-250h208l146 146v208l-146 146h-208l-146-146v-208z" fill="#b92520"/>
<path d="${glyphs['漢']}" fill="#fffaf0" stroke="#fffaf0" stroke-width="10" transform="scale(.92)"/>
</svg>
`,
);
