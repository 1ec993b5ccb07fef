import type { Download } from '../../../../shared/api/galleries.ts';
import { chunksOf } from '../../../../shared/chunks.ts';
import { AppError, type ErrorBody } from '../../../../shared/errors.ts';

export type WantedFile = Download['files'][number];

/** A refusal must never be saved as though it were the photo. */
export async function* fetchFile(
  file: WantedFile,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(file.url, { signal });
    if (!response.ok || !response.body) {
      const { error } = (await response.json()) as ErrorBody;
      throw new AppError(error.code, error.message);
    }
    for await (const chunk of chunksOf(response.body)) {
      onBytes(chunk.length);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('offline', `Download failed. It stopped at ${file.name}. Please try again.`);
  }
}
