import type { PreviewFormat } from '../../shared/photo.ts';
import { encode } from './previews.ts';
import { sharp } from './sharp.ts';

/** "PROOF" in strokes, 96 by 20. A server may have no fonts, and text would then draw nothing. */
const WORD =
  'M0 20V0h6a5.5 5.5 0 0 1 0 11H0 M19 20V0h6a5.5 5.5 0 0 1 0 11h-6m6 0 6 9 ' +
  'M47 0a9 10 0 1 0 .01 0 M71 0a9 10 0 1 0 .01 0 M87 20V0h10M87 10h8';

/** The same preview with a mark repeated across it, light on dark so that it shows on any photo. */
export async function watermark(preview: Buffer, format: PreviewFormat): Promise<Buffer> {
  const picture = sharp(preview);
  const { width, height } = await picture.metadata();
  const scale = Math.max(width, height) / 760;
  const marks = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <pattern id="marks" width="200" height="130" patternUnits="userSpaceOnUse"
        patternTransform="rotate(-24) scale(${scale})">
        <g transform="translate(50 55)">
          <path d="${WORD}" stroke="#000" stroke-opacity=".2" stroke-width="4"/>
          <path d="${WORD}" stroke="#fff" stroke-opacity=".6" stroke-width="2"/>
        </g>
      </pattern>
    </g>
    <rect width="100%" height="100%" fill="url(#marks)"/>
  </svg>`;
  return encode(picture.composite([{ input: Buffer.from(marks) }]), format, 'quick');
}
