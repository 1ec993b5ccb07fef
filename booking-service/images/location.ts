import fs from 'node:fs/promises';
import { AppError } from '../../shared/errors.ts';
import type { Context } from '../platform/context.ts';
import { exiftool } from './exiftool.ts';
import { withScratchFile } from './scratch.ts';

/** Phones append a video to a "motion photo", and the video has a location of its own. */
const TRAILER_TAGS = ['EmbeddedVideoFile', 'MotionPhotoVideo', 'MicroVideoOffset', 'MCCData'];
const LOCATION_TAGS = ['Location:all', '*GPS*', ...TRAILER_TAGS];
const FILE_TAGS = ['FileType', 'NumberOfImages', 'Error'];
/** In order of trust. */
const TIME_TAGS = ['SubSecDateTimeOriginal', 'DateTimeOriginal', 'DateCreated', 'CreateDate'];
const CREDIT_TAGS = [
  'Copyright',
  'Artist',
  'XMP-dc:Rights',
  'XMP-dc:Creator',
  'XMP-xmpRights:all',
  'IPTC:CopyrightNotice',
  'IPTC:By-line',
  'IPTC:CodedCharacterSet',
];

/** Drops every tag but those that say how the photo looks, when it was taken and whose it is. */
const KEEP_ONLY_ESSENTIALS = [
  '-all=',
  '--ICC_Profile:all',
  '-tagsFromFile',
  '@',
  ...['ColorSpaceTags', 'EXIF:Orientation', 'DateTimeOriginal', ...CREDIT_TAGS].map(
    (tag) => `-${tag}`,
  ),
];

interface Reading {
  /** Each as "Document:Group:Tag", where a document other than Main is an image within the file. */
  locations: string[];
  takenAt: number | null;
}

/** Cameras often name no zone, so the clock is read as it stands, which keeps two cameras in step. */
function parseTime(value: unknown): number {
  const parts = /^(\d{4}):(\d\d):(\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?)/.exec(String(value));
  return parts ? Date.parse(`${parts[1]}-${parts[2]}-${parts[3]}T${parts[4]}Z`) : NaN;
}

async function read(file: string, options: string[] = []): Promise<Reading> {
  const wanted = [...LOCATION_TAGS, ...TIME_TAGS, ...FILE_TAGS].map((tag) => `-${tag}`);
  const readArgs = ['-a', '-n', '-G3:1', ...options, ...wanted];
  const found = Object.entries(await (await exiftool()).readRaw(file, { readArgs }))
    .filter(([key]) => key.includes(':'))
    .map(([key, value]) => ({ key, value, tag: key.slice(key.lastIndexOf(':') + 1) }));
  const valueOf = (name: string): unknown => found.find(({ tag }) => tag === name)?.value;
  if (valueOf('Error')) throw new Error('The metadata cannot be read.');

  // Looking for images within a JPEG scans all of it, at ten times the cost, and few list any.
  const isPlainJpeg = valueOf('FileType') === 'JPEG' && !valueOf('NumberOfImages');
  if (!isPlainJpeg && options.length === 0) return read(file, ['-extractEmbedded']);

  const harmless = [...TIME_TAGS, ...FILE_TAGS];
  return {
    locations: found
      .filter(({ tag, value }) => !harmless.includes(tag) && value !== '')
      .map(({ key }) => key),
    takenAt: TIME_TAGS.map((tag) => parseTime(valueOf(tag))).find(Number.isFinite) ?? null,
  };
}

/** Naming only what was found spares ExifTool a search of its thousands of tags. */
function deletions(locations: string[]): string[] {
  const names = locations.flatMap((key) => {
    const [group = '', tag = ''] = key.split(':').slice(-2);
    if (key.startsWith('Doc')) return 'Trailer:all';
    if (TRAILER_TAGS.includes(tag)) return ['Trailer:all', 'XMP-GCamera:all'];
    return group === 'GPS' || group === 'Composite' ? [] : `${group}:${tag}`;
  });
  return [...new Set(names)].map((name) => `-${name}=`);
}

/** Writes a copy, and reads it back: only the reading counts as proof. */
async function writeClean(file: string, copy: string, changes: string[]): Promise<boolean> {
  const tool = await exiftool();
  await fs.rm(copy, { force: true });
  try {
    await tool.write(file, { 'GPS:all': null } as object, { writeArgs: [...changes, '-o', copy] });
    return (await read(copy)).locations.length === 0;
  } catch {
    return false;
  }
}

/**
 * Hands `use` a file with the same pixels, profile and copyright, and no coordinates or place
 * names. A file that has none is handed over as it is. One that cannot be cleaned is refused.
 */
export async function withoutLocation<T>(
  context: Context,
  file: string,
  name: string,
  use: (cleanFile: string, facts: { takenAt: number | null }) => Promise<T>,
): Promise<T> {
  const refusal = new AppError(
    'invalid',
    `${name} may hold a location that could not be removed. Export it as a JPEG without location and add that.`,
  );
  const { locations, takenAt } = await read(file).catch((error) => {
    throw error instanceof AppError ? error : refusal;
  });
  if (locations.length === 0) return use(file, { takenAt });

  return withScratchFile(context, async (copy) => {
    for (const changes of [deletions(locations), KEEP_ONLY_ESSENTIALS]) {
      if (await writeClean(file, copy, changes)) return use(copy, { takenAt });
    }
    throw refusal;
  });
}
