import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { slugOf } from '../../../shared/content.ts';
import { MINUTE } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import { SAMPLE_PREFIX } from '../to-content.ts';
import { allAssets, ASSET, ensureSizes, SAMPLE_FOLDER, type Asset } from './assets.ts';
import { putDocument, type Document } from './documents.ts';
import { detach, imageField, PORTFOLIO } from './pictures.ts';

interface SamplePicture {
  file: string;
  width: number;
  height: number;
  alt: string;
  category?: string;
  hotspot: { x: number; y: number };
  placeholder: string;
  /** Places besides the portfolio: a key of `PLACES`, or a service's id. */
  use?: string[];
}

const PLACES: Record<string, [documentId: string, field: string]> = {
  hero: ['homePage', 'picture'],
  intro: ['homePage', 'introPicture'],
  about: ['aboutPage', 'picture'],
};

/** Long ago, so that anything the owner adds is newer. */
const ADDED_AT = Date.parse('2020-01-01T00:00:00Z');

function read<T>(name: string): T[] {
  return JSON.parse(fs.readFileSync(path.join(SAMPLE_FOLDER, name), 'utf8'));
}

function toAsset({ file, width, height, placeholder }: SamplePicture): Asset {
  const extension = path.extname(file).slice(1);
  const digest = hash('sha256', file + placeholder).slice(0, 16);
  return {
    _id: `image-${digest}-${width}x${height}-${extension}`,
    _type: ASSET,
    originalFilename: SAMPLE_PREFIX + path.basename(file),
    extension,
    metadata: { lqip: placeholder, dimensions: { width, height } },
    sampleFile: file,
  };
}

/** The sample words with the sample pictures put in their places. No picture is opened. */
export function sampleDocuments(): Document[] {
  const documents = read<Document>('documents.json');
  for (const [index, sample] of read<SamplePicture>('pictures.json').entries()) {
    const asset = toAsset(sample);
    const picture = imageField(asset._id, sample);
    documents.push(asset, {
      _id: `sample-${slugOf(path.parse(sample.file).name)}`,
      _type: PORTFOLIO,
      _createdAt: new Date(ADDED_AT - index * MINUTE).toISOString(),
      category: sample.category,
      picture,
    });
    for (const place of sample.use ?? []) {
      const [id, field] = PLACES[place] ?? [`service-${place}`, 'picture'];
      const document = documents.find(({ _id }) => _id === id);
      if (document) document[field] = picture;
    }
  }
  return documents;
}

export function seedSamples(context: Context): void {
  context.db.transaction(() => {
    if (context.db.value("SELECT 1 FROM documents WHERE id = 'siteDetails'")) return;
    for (const document of sampleDocuments()) putDocument(context, document);
  });
}

function sampleAssets(context: Context): Asset[] {
  return allAssets(context).filter((asset) => asset.sampleFile);
}

export async function prepareSamples(context: Context): Promise<void> {
  await Promise.all(sampleAssets(context).map((asset) => ensureSizes(context, asset)));
}

/** Takes the sample pictures off every page. The words stay, for the owner to make her own. */
export function removeSamples(context: Context): void {
  detach(context, sampleAssets(context));
}
