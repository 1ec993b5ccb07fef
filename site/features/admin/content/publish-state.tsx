import type { ReactNode } from 'react';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import type { Site } from './use-site.ts';

const BADGES = {
  live: { words: 'Live', look: 'badge-good' },
  publishing: { words: 'Publishing…', look: 'badge-waiting' },
  failed: { words: 'Not published', look: 'badge-bad' },
};

export function PublishBadge({ state }: Pick<Site, 'state'>): ReactNode {
  const { words, look } = BADGES[state];
  return (
    <span role="status" aria-label="Site" className={`badge self-center ${look}`}>
      {words}
    </span>
  );
}

export function PublishFailure({ site }: { site: Site }): ReactNode {
  const publish = useWrite('POST /api/admin/site/publish');
  if (site.state !== 'failed') return null;
  return (
    <Notice tone="bad" title="Your latest changes are not live">
      <p className="whitespace-pre-line wrap-anywhere">{site.failure}</p>
      Visitors still see the site as it was.{' '}
      <Button look="quiet" busy={publish.isPending} onClick={() => publish.mutate({})}>
        Try again
      </Button>
    </Notice>
  );
}
