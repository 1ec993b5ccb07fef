import type { ReactNode } from 'react';
import { countOf } from '../../../../shared/amounts.ts';
import type { BusyFeed } from '../../../../shared/api/busy-feeds.ts';
import { formatInstant, MINUTE } from '../../../../shared/time.ts';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { useTimeZone } from '../session.ts';
import { AddBusyFeed } from './add-busy-feed.tsx';

export function BusyFeeds(): ReactNode {
  const query = useRead('GET /api/admin/busy-feeds', {}, { refetchInterval: MINUTE });
  return (
    <Section title="Your own calendars">
      <div className="max-w-2xl space-y-5">
        <p className="text-muted">
          Whatever is marked busy in these calendars cannot be booked. They are read every five
          minutes, and visitors see only that a time is not free.
        </p>
        <Loaded query={query}>
          {({ feeds }) =>
            feeds.length > 0 && (
              <ul className="divide-line border-line divide-y border-y">
                {feeds.map((feed) => (
                  <FeedRow key={feed.id} feed={feed} />
                ))}
              </ul>
            )
          }
        </Loaded>
        <AddBusyFeed />
      </div>
    </Section>
  );
}

function FeedRow({ feed }: { feed: BusyFeed }): ReactNode {
  const timeZone = useTimeZone();
  const refresh = useWrite('POST /api/admin/busy-feeds/:id/refresh');
  const remove = useWrite('DELETE /api/admin/busy-feeds/:id');
  const params = { id: String(feed.id) };

  function confirmRemoval(): void {
    if (confirm(`Remove “${feed.name}”? Its busy times will be open to book.`)) {
      remove.mutate({ params });
    }
  }

  return (
    <li className="space-y-2 py-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <div className="min-w-0 wrap-anywhere">
          <h3 className="font-medium">{feed.name}</h3>
          <p role="status" className="text-muted text-sm">
            {countOf(feed.upcoming, 'busy time')} ahead, from {feed.host}
            <br />
            Read {formatInstant(feed.readAt, timeZone)}
          </p>
        </div>
        <div className="-mx-2 flex gap-1">
          <Button look="quiet" busy={refresh.isPending} onClick={() => refresh.mutate({ params })}>
            {refresh.isPending ? 'Reading…' : 'Read now'}
            <span className="sr-only"> {feed.name}</span>
          </Button>
          <Button look="quiet" busy={remove.isPending} onClick={confirmRemoval}>
            Remove<span className="sr-only"> {feed.name}</span>
          </Button>
        </div>
      </div>
      {feed.problem && <Notice tone="bad">{feed.problem}</Notice>}
      <WriteError write={remove.error ? remove : refresh} />
    </li>
  );
}
