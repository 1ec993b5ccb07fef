// A picture's asset document, and its files in the store: one master, and the sizes made from it.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import pLimit from 'p-limit';
import { inspectImage, type Image } from '../../images/inspect.ts';
import { makePreviews } from '../../images/previews.ts';
import { perContext, type Context } from '../../platform/context.ts';
import { cancelJob, enqueue } from '../../platform/jobs.ts';
import {
  allDocuments,
  deleteDocument,
  getDocument,
  putDocument,
  type Document,
} from './documents.ts';
import { sizesOf, type NamedSize } from './sizes.ts';

declare module '../../platform/jobs.ts' {
  interface JobPayloads {
    'free-picture-files': Pick<Asset, '_id'>;
  }
}

export const ASSET = 'sanity.imageAsset';
export const SAMPLE_FOLDER = path.join(import.meta.dirname, '../../../studio/sample');

const MASTER_EDGE = 2560;

export interface Asset extends Document {
  originalFilename: string;
  extension: string;
  metadata: { lqip: string; dimensions: { width: number; height: number } };
  /** A sample's master stays where it was installed. */
  sampleFile?: string;
  /** The portfolio document that a client's consent put it in. */
  addedAs?: string;
}

const twoAtATime = pLimit(2);
const remaking = perContext(() => new Map<string, Promise<void>>());

export function allAssets(context: Context): Asset[] {
  return allDocuments(context, ASSET) as Asset[];
}

export function getAsset(context: Context, id: string): Asset | undefined {
  const document = getDocument(context, id);
  return document?._type === ASSET ? (document as Asset) : undefined;
}

function masterKey(asset: Pick<Asset, '_id'>): string {
  return `pictures/${asset._id}`;
}

export function pictureMasterKeys(context: Context): string[] {
  return allAssets(context)
    .filter((asset) => !asset.sampleFile)
    .map(masterKey);
}

export function sizeKey(asset: Pick<Asset, '_id'>, name = ''): string {
  return path.posix.join('picture-sizes', asset._id, name);
}

/** Upright, sRGB and with no metadata. */
export function readMaster({ store }: Context, asset: Asset): Promise<Buffer> {
  return asset.sampleFile
    ? fs.readFile(path.join(SAMPLE_FOLDER, asset.sampleFile))
    : store.read(masterKey(asset));
}

async function digestOf(source: string | Buffer): Promise<string> {
  const digest = createHash('sha256');
  await pipeline(typeof source === 'string' ? createReadStream(source) : [source], digest);
  return digest.digest('hex').slice(0, 16);
}

/** Encodes and stores each file, and answers with the picture's placeholder. */
async function writeFiles(
  { store }: Context,
  image: Image,
  files: (Omit<NamedSize, 'name'> & { key: string })[],
): Promise<string> {
  const { previews, lqip } = await makePreviews(image, files);
  await Promise.all(
    files.map(({ key, width, format }) => {
      const made = previews.findLast((one) => one.format === format && one.width <= width);
      if (!made) throw new Error(`No ${format} was made at ${width} px.`);
      return store.write(key, made.data);
    }),
  );
  return lqip;
}

function sizeFiles(asset: Pick<Asset, '_id'>, width: number): (NamedSize & { key: string })[] {
  return sizesOf(width).map((size) => ({ ...size, key: sizeKey(asset, size.name) }));
}

export function masterSize(image: Image): { width: number; height: number } {
  const scale = Math.min(1, MASTER_EDGE / Math.max(image.width, image.height));
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round((width * image.height) / image.width));
  return { width, height };
}

/** The file itself is not kept, so nothing that the camera wrote in it can ever be served. */
export async function createAsset(context: Context, image: Image): Promise<Asset> {
  const { width, height } = masterSize(image);
  const extension = image.header.hasAlpha ? 'webp' : 'jpg';
  const _id = `image-${await digestOf(image.source)}-${width}x${height}-${extension}`;

  cancelJob(context, 'free-picture-files', _id);
  const lqip =
    getAsset(context, _id)?.metadata.lqip ??
    (await twoAtATime(writeFiles, context, image, [
      { key: masterKey({ _id }), width, format: extension === 'jpg' ? 'jpeg' : 'webp' },
      ...sizeFiles({ _id }, width),
    ]));
  const asset: Asset = {
    _id,
    _type: ASSET,
    // Her own file's name is often a client's, and an asset is public once exported to Sanity.
    originalFilename: `picture.${extension}`,
    extension,
    metadata: { lqip, dimensions: { width, height } },
    ...getAsset(context, _id),
  };
  putDocument(context, asset);
  return asset;
}

/** Makes the sizes from the master if any is missing, as for a sample or after a restore. */
export function ensureSizes(context: Context, asset: Asset): Promise<void> {
  const files = sizeFiles(asset, asset.metadata.dimensions.width);
  async function remake(): Promise<void> {
    const found = await Promise.all(files.map(({ key }) => context.store.size(key)));
    if (!found.includes(null)) return;
    const image = await inspectImage(await readMaster(context, asset), asset.originalFilename);
    await writeFiles(context, image, files);
  }

  const underWay = remaking(context);
  const work =
    underWay.get(asset._id) ?? twoAtATime(remake).finally(() => underWay.delete(asset._id));
  underWay.set(asset._id, work);
  return work;
}

/** Its files go in a job, so that a store which is down just now does not keep them for good. */
export function deleteAsset(context: Context, { _id }: Pick<Asset, '_id'>): void {
  deleteDocument(context, _id);
  enqueue(context, 'free-picture-files', { _id }, { key: _id });
}

/** Spares a picture that has been added again meanwhile. */
export async function freePictureFiles(context: Context, asset: Pick<Asset, '_id'>): Promise<void> {
  const { store } = context;
  if (getAsset(context, asset._id)) return;
  await store.remove(sizeKey(asset));
  await store.remove(masterKey(asset));
}
