// client-zip can write a zip's closing directory only after reading every file. A download that
// resumes near the end would wait for gigabytes, so this writes the same bytes from stored checksums.
import type { ArchiveFile } from './archive.ts';

/** A four-byte field that holds this says "see the Zip64 record". */
const MAX_32 = 0xffffffff;
const MAX_16 = 0xffff;
const VERSION_4_5 = 45;
const MADE_ON_UNIX = 0x0300 | VERSION_4_5;
const UTF8_WITH_DESCRIPTOR = 0x0808;
const PLAIN_FILE_MODE = 0o100664;
const NOON = 12 << 11;

const encoder = new TextEncoder();

function littleEndian(width: number): (value: number) => number[] {
  return (value) => Array.from({ length: width }, (_, at) => Math.floor(value / 256 ** at) % 256);
}
const [u16, u32, u64] = [littleEndian(2), littleEndian(4), littleEndian(8)];
const capped = (value: number): number[] => u32(Math.min(value, MAX_32));

/** Its header, its name, its data and the descriptor that follows. */
export function memberLength({ name, bytes }: ArchiveFile): number {
  return 30 + encoder.encode(name).length + bytes + 16;
}

/** No one file reaches 4 GB, so only positions can need Zip64. */
function entryOf(file: ArchiveFile, position: number, date: string): number[] {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const name = [...encoder.encode(file.name)];
  const zip64 = position >= MAX_32 ? [u16(1), u16(8), u64(position)].flat() : [];
  return Object.values({
    signature: u32(0x02014b50),
    madeBy: u16(MADE_ON_UNIX),
    needs: u16(VERSION_4_5),
    flags: u16(UTF8_WITH_DESCRIPTOR),
    method: u16(0),
    time: u16(NOON),
    date: u16(((year - 1980) << 9) | (month << 5) | day),
    crc32: u32(file.crc32),
    storedSize: u32(file.bytes),
    size: u32(file.bytes),
    nameLength: u16(name.length),
    extraLength: u16(zip64.length),
    commentLength: u16(0),
    disk: u16(0),
    innerAttributes: u16(0),
    attributes: u32(PLAIN_FILE_MODE * 0x10000),
    position: capped(position),
    name,
    zip64,
  }).flat();
}

function zip64End(count: number, length: number, position: number): number[] {
  return Object.values({
    signature: u32(0x06064b50),
    recordLength: u64(44),
    madeBy: u16(MADE_ON_UNIX),
    needs: u16(VERSION_4_5),
    disks: u64(0),
    countOnDisk: u64(count),
    count: u64(count),
    length: u64(length),
    position: u64(position),
    locatorSignature: u32(0x07064b50),
    locatorDisk: u32(0),
    recordPosition: u64(position + length),
    diskCount: u32(1),
  }).flat();
}

function end(count: number, length: number, position: number): number[] {
  return Object.values({
    signature: u32(0x06054b50),
    disks: u32(0),
    countOnDisk: u16(Math.min(count, MAX_16)),
    count: u16(Math.min(count, MAX_16)),
    length: capped(length),
    position: capped(position),
    commentLength: u16(0),
  }).flat();
}

/** Everything in the zip after its last member. */
export function directoryOf(files: ArchiveFile[], date: string): Uint8Array {
  const bytes: number[] = [];
  let position = 0;
  for (const file of files) {
    bytes.push(...entryOf(file, position, date));
    position += memberLength(file);
  }
  const { length } = bytes;
  if (position >= MAX_32) bytes.push(...zip64End(files.length, length, position));
  bytes.push(...end(files.length, length, position));
  return Uint8Array.from(bytes);
}
