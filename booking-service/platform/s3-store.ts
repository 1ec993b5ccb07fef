import { createReadStream } from 'node:fs';
import { addAbortSignal, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  paginateListObjectsV2,
  S3Client,
  type S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { AppError } from '../../shared/errors.ts';
import { SECOND } from '../../shared/time.ts';
import type { Config } from './config.ts';
import type { ReadOptions, Store } from './store.ts';

/** `place` is s3://bucket, or s3://bucket/folder. */
export function s3Store(place: string, config: Config): Store {
  const [Bucket, ...folders] = place.slice('s3://'.length).split('/').filter(Boolean);
  const root = folders.map((folder) => `${folder}/`).join('');
  const at = (key: string): { Bucket: string | undefined; Key: string } => ({
    Bucket,
    Key: root + key,
  });

  const patience = config.S3_TIMEOUT_SECONDS * SECOND;
  const client = new S3Client({
    endpoint: config.S3_ENDPOINT,
    region: config.S3_REGION,
    forcePathStyle: config.S3_ENDPOINT !== undefined,
    credentials: {
      accessKeyId: config.S3_ACCESS_KEY_ID ?? '',
      secretAccessKey: config.S3_SECRET_ACCESS_KEY ?? '',
    },
    // Most services other than Amazon's refuse the checksums that the SDK adds by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: patience,
      socketTimeout: patience,
      // A slow download holds its socket, and must not make other people's pictures wait.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });

  function explain(error: unknown): never {
    const { name, code } = error as Error & { code?: string };
    // A missing file and a canceled read look the same as they do on a disk.
    if (name === 'NoSuchKey')
      throw Object.assign(new Error('The file is missing.'), { code: 'ENOENT' });
    if (name === 'AbortError' || code === 'ENOENT' || error instanceof AppError) throw error;
    throw new AppError(
      'unavailable',
      `The photo storage did not answer properly (${code ?? name}).`,
    );
  }

  async function write(key: string, Body: Buffer | Readable): Promise<void> {
    await new Upload({ client, params: { ...at(key), Body }, queueSize: 2, partSize: 16 * 2 ** 20 })
      .done()
      .catch(explain);
  }

  async function stream(key: string, { range, signal }: ReadOptions = {}): Promise<Readable> {
    const Range = range && `bytes=${range.start}-${range.end}`;
    const command = new GetObjectCommand({ ...at(key), Range });
    const body = (await client.send(command, { abortSignal: signal }).catch(explain))
      .Body as Readable;
    return signal ? addAbortSignal(signal, body) : body;
  }

  async function* list(folder: string): AsyncIterable<string> {
    const Prefix = folder ? `${root}${folder}/` : root;
    try {
      for await (const page of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
        for (const { Key = '' } of page.Contents ?? []) yield Key.slice(root.length);
      }
    } catch (error) {
      explain(error);
    }
  }

  return {
    write,
    adopt: (key, file) => write(key, createReadStream(file)),
    read: async (key) => buffer(await stream(key)).catch(explain),
    stream,
    size: (key) =>
      client.send(new HeadObjectCommand(at(key))).then(
        (head) => head.ContentLength ?? 0,
        (error: S3ServiceException) =>
          error.$metadata?.httpStatusCode === 404 ? null : explain(error),
      ),
    list,
    async remove(keyOrFolder) {
      for (const key of [...(await Array.fromAsync(list(keyOrFolder))), keyOrFolder]) {
        await client.send(new DeleteObjectCommand(at(key))).catch(explain);
      }
    },
  };
}
