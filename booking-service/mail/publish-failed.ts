import { hash } from 'node:crypto';
import { liveSource } from '../content/live-source.ts';
import { requirePublication } from '../content/snapshot.ts';
import type { JobDefinition } from '../platform/jobs.ts';
import { mailOwner } from './outbox.ts';

/** In /admin she sees a failed publish as it happens. In the Studio, nothing would tell her. */
export const publishFailed: JobDefinition<{ reason: string }> = {
  title: 'Telling you that publishing failed',
  lane: 'light',
  run(context, { reason }) {
    const { studioUrl } = liveSource(context);
    if (!studioUrl) return;
    mailOwner(context, {
      key: `publish-failed/${requirePublication(context).publishedAt}/${hash('sha256', reason)}`,
      subject: 'Your site could not be updated from Sanity',
      heading: 'Your site could not be updated',
      paragraphs: [
        reason,
        'Visitors still see the last good version, and can book as usual. The site will catch up by itself once this is put right.',
      ],
      action: { label: 'Open the Studio', url: studioUrl },
    });
  },
};
