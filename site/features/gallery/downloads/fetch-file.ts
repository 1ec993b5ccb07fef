import type { Download } from '../../../../shared/api/galleries.ts';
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
    // Safari cannot yet loop over a stream.
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      onBytes(next.value.length);
      yield next.value;
    }
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('offline', `Download failed. It stopped at ${file.name}. Please try again.`);
  }
}
