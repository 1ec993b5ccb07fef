import type { Context } from '../platform/context.ts';
import { getDocument } from './embedded/documents.ts';
import { embeddedSource } from './embedded/source.ts';
import { liveSource } from './live-source.ts';
import { requestPublish } from './publishing/publish.ts';
import { publishStatus } from './publishing/status.ts';
import { currentContent } from './snapshot.ts';
import type { NewPortfolioPicture, PictureFile } from './source.ts';

/** Safe to repeat, with either source. It may call Sanity, so a job is the place for it. */
export async function addToPortfolio(
  context: Context,
  picture: NewPortfolioPicture,
): Promise<void> {
  await liveSource(context).add(picture);
  requestPublish(context);
}

/** It keeps its place, its words and its focal point. */
export async function replaceInPortfolio(context: Context, picture: PictureFile): Promise<void> {
  await liveSource(context).replace(picture);
  requestPublish(context);
}

/** The owner may have removed it in the editor. Of Sanity, only what was last published is known. */
export function isInPortfolio(context: Context, id: string): boolean {
  if (!liveSource(context).studioUrl) return getDocument(context, id) !== undefined;
  const isPublished = currentContent(context).portfolio.some((picture) => picture.id === id);
  return isPublished || publishStatus(context).state !== 'live';
}

/** Takes down what `addToPortfolio` put up. Its files stop being served before this resolves. */
export async function removeFromPortfolio(context: Context, id: string): Promise<void> {
  const source = liveSource(context);
  // A picture that was added before the move to Sanity still has its copy, and its address, here.
  if (source.studioUrl) await embeddedSource(context).remove(id);
  await source.remove(id);
  requestPublish(context);
}
