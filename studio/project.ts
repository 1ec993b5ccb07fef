/** `npm run studio` passes these on from SANITY_PROJECT_ID and SANITY_DATASET. */
export const project = {
  projectId: process.env.SANITY_STUDIO_PROJECT_ID ?? '',
  dataset: process.env.SANITY_STUDIO_DATASET ?? 'production',
};
