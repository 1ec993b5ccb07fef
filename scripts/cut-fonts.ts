// Remakes site/styles/fonts. Run with `npm run fonts` after changing a face.
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const OUT = 'site/styles/fonts';

const SERIF = { family: 'Newsreader', id: 'newsreader', source: 'opsz' };
const SANS = { family: 'Instrument Sans', id: 'instrument-sans', source: 'wght' };

/** The serif is used only for headings, so one display cut of it is enough. */
const DISPLAY = { opsz: 48, wght: 370 };

/** A fixed weight is half the bytes of a variable one, and the public pages need only two faces. */
const FACES = [
  { ...SERIF, face: 'serif', style: 'normal', weight: '400', axes: DISPLAY },
  { ...SERIF, face: 'serif-italic', style: 'italic', weight: '400', axes: DISPLAY },
  { ...SANS, face: 'sans', style: 'normal', weight: '400', axes: { wght: 410 } },
  { ...SANS, face: 'sans-strong', style: 'normal', weight: '500 700', axes: { wght: 560 } },
];

/** Nearly every page needs only `basic`. A browser fetches another cut when a name calls for it. */
const CUTS = [
  { name: 'basic', from: 'latin', range: '20-7E,A0,A9,B7,D7,2013-2014,2018-2019,201C-201D,2026' },
  { name: 'accents', from: 'latin', range: 'A1-A8,AA-B6,B8-D6,D8-FF,131,152-153,2022,20AC,2212' },
  { name: 'extended', from: 'latin-ext', range: '100-130,132-151,154-17F,218-21B' },
];

const TRIM = {
  targetFormat: 'woff2',
  keepFeatures: ['kern', 'liga', 'tnum'],
  noHinting: true,
} as const;

function charactersIn(range: string): string {
  const codes = range.split(',').flatMap((span) => {
    const [first = 0, last = first] = span.split('-').map((hex) => parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  });
  return String.fromCodePoint(...codes);
}

const rules = ['/* Written by scripts/cut-fonts.ts. */'];
for (const { family, id, source, face, style, weight, axes } of FACES) {
  const folder = `node_modules/@fontsource-variable/${id}`;
  await copyFile(`${folder}/LICENSE`, `${OUT}/${id}-license.txt`);
  for (const { name, from, range } of CUTS) {
    const whole = await readFile(`${folder}/files/${id}-${from}-${source}-${style}.woff2`);
    const file = `${face}-${name}.woff2`;
    const options = { ...TRIM, variationAxes: axes };
    await writeFile(`${OUT}/${file}`, await subsetFont(whole, charactersIn(range), options));
    rules.push(`@font-face {
  font-family: '${family}';
  font-style: ${style};
  font-weight: ${weight};
  font-display: swap;
  src: url('./${file}');
  unicode-range: U+${range.replaceAll(',', ', U+')};
}`);
  }
}
await writeFile(`${OUT}/faces.css`, `${rules.join('\n')}\n`);
