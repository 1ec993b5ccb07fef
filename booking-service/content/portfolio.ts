import type { Context } from '../platform/context.ts';
import { embeddedSource } from './embedded/source.ts';
import { liveSource } from './live-source.ts';
import { requestPublish } from './publishing/publish.ts';
import type { NewPortfolioPicture } from './source.ts';

/** Safe to repeat, with either source. It may call Sanity, so a job is the place for it. */
export async function addToPortfolio(
  context: Context,
  picture: NewPortfolioPicture,
): Promise<void> {
  await liveSource(context).add(picture);
  requestPublish(context);
}

/** Takes down what `addToPortfolio` put up. Its files stop being served before this resolves. */
export async function removeFromPortfolio(context: Context, id: string): Promise<void> {
  const source = liveSource(context);
  // A picture that was added before the move to Sanity still has its copy, and its address, here.
  if (source.studioUrl) await embeddedSource(context).remove(id);
  await source.remove(id);
  requestPublish(context);
}
