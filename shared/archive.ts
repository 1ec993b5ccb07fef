import { makeZip, predictLength } from 'client-zip';
import { chunksOf } from './chunks.ts';
import { directoryOf, memberLength } from './archive-directory.ts';

export interface ArchiveFile {
  /** Safe to unpack, and unique in the archive. */
  name: string;
  bytes: number;
  crc32: number;
}

export interface Archive<File extends ArchiveFile> {
  files: File[];
  /** YYYY-MM-DD. Every file bears it, so that the bytes are the same each time. */
  date: string;
  /** Called when the file's turn comes, so that one is open at a time. If the zip is abandoned this
   * is not told, so whatever it opens must be tied to an abort signal. */
  read(file: File): AsyncIterable<Uint8Array>;
  /** Told of a file whose checksum is wrong, before the zip fails. */
  onChanged?(file: File): void;
}

/** Byte positions, both included. */
export interface ByteRange {
  start: number;
  end: number;
}

export function archiveLength(files: ArchiveFile[]): number {
  return Number(predictLength(files.map(({ name, bytes }) => ({ name, size: bytes }))));
}

/** A member ends with its checksum and two sizes, of four bytes each. */
function checksumClosing({ buffer, byteOffset, length }: Uint8Array): number {
  return new DataView(buffer).getUint32(byteOffset + length - 12, true);
}

/** The whole zip. A file that has not the length or checksum it was said to have fails the stream. */
export async function* zipStream<File extends ArchiveFile>({
  files,
  date,
  read,
  onChanged,
}: Archive<File>): AsyncGenerator<Uint8Array> {
  // A zip holds wall-clock times, so local noon is written the same in every zone.
  const lastModified = new Date(`${date}T12:00`);

  async function* whole(file: File): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const chunk of read(file)) {
      bytes += chunk.length;
      if (bytes > file.bytes) break;
      yield chunk;
    }
    if (bytes !== file.bytes) throw new Error(`${file.name} could not be read in full.`);
  }

  function* members(): Generator<{
    name: string;
    lastModified: Date;
    input: ReturnType<typeof whole>;
  }> {
    for (const file of files) yield { name: file.name, lastModified, input: whole(file) };
  }

  // client-zip sums every byte, and writes the sum after the file. Checking that spares a second pass.
  const coming = files.values();
  let [file, sent] = [coming.next().value, 0];
  for await (const chunk of chunksOf(makeZip(members()))) {
    sent += chunk.length;
    if (file && sent === memberLength(file)) {
      if (checksumClosing(chunk) !== file.crc32) {
        onChanged?.(file);
        throw new Error(`${file.name} is not as it was stored.`);
      }
      [file, sent] = [coming.next().value, 0];
    }
    yield chunk;
  }
}

/**
 * A part of that same zip, reading only the files that the part touches. A member's bytes do not
 * depend on those before it, and the directory at the end follows from sizes and checksums alone.
 */
export async function* zipRange<File extends ArchiveFile>(
  archive: Archive<File>,
  { start, end }: ByteRange,
): AsyncGenerator<Uint8Array> {
  const touched: File[] = [];
  let firstAt = 0;
  let directoryAt = 0;
  for (const file of archive.files) {
    const memberAt = directoryAt;
    directoryAt += memberLength(file);
    if (directoryAt <= start) firstAt = directoryAt;
    else if (memberAt <= end) touched.push(file);
  }

  if (touched.length > 0) {
    const members = zipStream({ ...archive, files: touched });
    yield* cut(members, firstAt, { start, end: Math.min(end, directoryAt - 1) });
  }
  if (end >= directoryAt) {
    yield* cut([directoryOf(archive.files, archive.date)], directoryAt, { start, end });
  }
}

/** What lies within `range`, of chunks whose first byte stands at position `at`. */
async function* cut(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  at: number,
  { start, end }: ByteRange,
): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    if (at + chunk.length > start) yield chunk.subarray(Math.max(0, start - at), end + 1 - at);
    at += chunk.length;
    if (at > end) return;
  }
}
