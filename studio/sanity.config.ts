import { defineConfig } from 'sanity';
import { structureTool } from 'sanity/structure';
import { withoutLocation } from './pictures/asset-source.ts';
import { project } from './project.ts';
import { faq, portfolioPicture, testimonial } from './schema/collections.ts';
import { aboutPage, homePage, siteDetails } from './schema/pages.ts';
import { policies } from './schema/policies.ts';
import { service } from './schema/service.ts';
import { structure } from './structure.ts';

const singletons = [siteDetails, homePage, aboutPage, policies];

/** The site cannot do without a singleton, and bookings point at services, which are retired instead. */
const KEPT: string[] = [...singletons, service].map(({ name }) => name);
const REMOVALS = ['delete', 'unpublish'];

export default defineConfig({
  ...project,
  title: 'Longleaf',
  plugins: [structureTool({ title: 'Your site', structure })],
  schema: { types: [...singletons, service, portfolioPicture, faq, testimonial] },
  document: {
    singletons: singletons.map(({ name }) => name),
    actions: (actions, { schemaType }) =>
      actions.filter(
        ({ action = '' }) => !(KEPT.includes(schemaType) && REMOVALS.includes(action)),
      ),
    badges: () => [],
    comments: { enabled: false },
  },
  form: { image: { assetSources: (sources) => sources.map(withoutLocation) } },
  // These are for teams, and would only be in the way of one person.
  releases: { enabled: false },
  scheduledDrafts: { enabled: false },
  tasks: { enabled: false },
  announcements: { enabled: false },
});
