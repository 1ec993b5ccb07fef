import { createImageUrlBuilder } from '@sanity/image-url';
import { contentQuery } from '../../../shared/content-query.ts';
import type { Config } from '../../platform/config.ts';
import type { ContentSource } from '../source.ts';
import { ask, connect } from './client.ts';
import { addPicture, removePicture, replacePicture } from './portfolio.ts';
import { renderFromCdn } from './render.ts';

/** The published documents of a Sanity dataset, which the Studio edits. */
export function sanitySource(config: Config, projectId: string): ContentSource {
  const builder = createImageUrlBuilder({ projectId, dataset: config.SANITY_DATASET });
  return {
    studioUrl: config.SANITY_STUDIO_URL,
    async fetch(shutdown) {
      const client = await connect(config);
      return ask(config, (signal) => client.fetch(contentQuery, {}, { signal }), shutdown);
    },
    render: (image) => renderFromCdn(builder, image),
    add: (picture) => addPicture(config, picture),
    replace: (picture) => replacePicture(config, picture),
    remove: (id) => removePicture(config, id),
  };
}
