import type { Download } from '../../../../shared/api/galleries.ts';
import { zipStream } from '../../../../shared/archive.ts';
import { fetchFile } from './fetch-file.ts';

export async function zipInBrowser(
  { files, date }: Download,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const parts: BlobPart[] = [];
  const reader = zipStream({
    files,
    date,
    read: (file) => fetchFile(file, signal, onBytes),
  }).getReader();
  // Read by hand, because Response.blob() replaces a stream's error with one that names no file.
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    parts.push(next.value as Uint8Array<ArrayBuffer>);
  }
  return new Blob(parts, { type: 'application/zip' });
}
