import type { Context } from '../platform/context.ts';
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
  await liveSource(context).remove(id);
  requestPublish(context);
}
