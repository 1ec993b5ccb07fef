import { perContext } from '../platform/context.ts';
import { embeddedSource } from './embedded/source.ts';
import { sanitySource } from './sanity/source.ts';
import type { ContentSource } from './source.ts';

export const liveSource = perContext((context): ContentSource => {
  const { config } = context;
  return config.SANITY_PROJECT_ID
    ? sanitySource(config, config.SANITY_PROJECT_ID)
    : embeddedSource(context);
});
