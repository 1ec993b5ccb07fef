import sanitize from 'sanitize-filename';
import { PHOTO_FORMATS, type PhotoFormat } from '../../shared/photo.ts';

/** Leaves room for a number and an extension within the 255 bytes that file systems allow. */
const MAX_STEM_BYTES = 230;

const PHOTO_EXTENSION = new RegExp(
  `\\.(${Object.values(PHOTO_FORMATS)
    .flatMap(({ extensions }) => extensions)
    .join('|')})$`,
  'i',
);

export function withoutExtension(name: string): string {
  return name.replace(PHOTO_EXTENSION, '');
}

function safeStem(name: string): string {
  const visible = withoutExtension(name)
    .toWellFormed()
    .normalize('NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/^[.\s]+/, '');
  const { read } = new TextEncoder().encodeInto(visible, new Uint8Array(MAX_STEM_BYTES));
  const stem = visible.slice(0, read) || 'photo';
  // A name that Windows keeps for a device, such as CON, sanitizes to nothing.
  return sanitize(sanitize(stem) ? stem : `_${stem}`, { replacement: '_' });
}

/** Her own extension, unless it belies the content. */
function extensionOf(name: string, format: PhotoFormat): string {
  const own = PHOTO_EXTENSION.exec(name)?.[1] ?? '';
  const { extensions } = PHOTO_FORMATS[format];
  return extensions.some((extension) => extension === own.toLowerCase()) ? own : extensions[0];
}

/** Windows and macOS take names that differ only in case for the same file. */
const folded = (name: string): string => name.toUpperCase().toLowerCase();

/** Her own names, safe to save anywhere. Repeats are numbered: "IMG_1.jpg", "IMG_1 (2).jpg". */
export function fileNames(photos: { name: string; format: PhotoFormat }[]): string[] {
  const parts = photos.map(({ name, format }) => [safeStem(name), extensionOf(name, format)]);
  const taken = new Set(parts.map((part) => folded(part.join('.'))));
  const lastNumbers = new Map<string, number>();

  return parts.map(([stem, extension]) => {
    const own = `${stem}.${extension}`;
    let name = own;
    let number = lastNumbers.get(folded(own)) ?? 0;
    if (number === 0) number = 1;
    else while (taken.has(folded(name))) name = `${stem} (${(number += 1)}).${extension}`;
    lastNumbers.set(folded(own), number);
    taken.add(folded(name));
    return name;
  });
}
