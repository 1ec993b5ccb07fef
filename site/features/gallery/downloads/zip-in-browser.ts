import type { Download } from '../../../../shared/api/galleries.ts';
import { zipStream } from '../../../../shared/archive.ts';
import { fetchFile } from './fetch-file.ts';

export async function zipInBrowser(
  { files, date }: Download,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const zip = zipStream({ files, date, read: (file) => fetchFile(file, signal, onBytes) });
  const parts: BlobPart[] = [];
  for await (const chunk of zip) parts.push(chunk as Uint8Array<ArrayBuffer>);
  return new Blob(parts, { type: 'application/zip' });
}
