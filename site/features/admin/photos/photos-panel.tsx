import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, type ReactNode } from 'react';
import { Empty } from '../../../ui/notice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { FailedPhotos } from './manager/failed-photos.tsx';
import { countProcessing, useListing } from './manager/listing.ts';
import { MediaManager } from './manager/media-manager.tsx';
import { ReEdits } from './manager/re-edits.tsx';
import { Uploader } from './uploads/uploader.tsx';

/** Other panels count the photos that are ready, so they are read again when the last one is. */
function useRefreshWhenPrepared(isPreparing: boolean): void {
  const client = useQueryClient();
  useEffect(() => {
    if (isPreparing) return () => void client.invalidateQueries();
  }, [client, isPreparing]);
}

export function PhotosPanel({ reference }: { reference: string }): ReactNode {
  const query = useListing(reference);
  const photos = query.data?.photos;
  const stamps = useMemo(
    () =>
      new Set(
        photos
          ?.filter(({ state }) => state !== 'failed')
          .map(({ name, stamp }) => `${stamp} ${name}`),
      ),
    [photos],
  );
  useRefreshWhenPrepared(countProcessing(query.data) > 0);

  return (
    <Section title="Photos">
      <div className="space-y-5">
        <Uploader
          destination={{
            endpoint: '/api/admin/uploads',
            metadata: { reference },
            label: `Photos for ${reference}`,
            href: `/admin/bookings/${reference}?tab=photos`,
          }}
          isThere={(name, stamp) => stamps.has(`${stamp} ${name}`)}
        />
        <Loaded query={query}>
          {(listing) =>
            listing.photos.length === 0 ? (
              <Empty>No photos yet. Your client sees none until you deliver them.</Empty>
            ) : (
              <>
                <FailedPhotos reference={reference} listing={listing} />
                <ReEdits reference={reference} listing={listing} />
                <MediaManager reference={reference} listing={listing} />
              </>
            )
          }
        </Loaded>
      </div>
    </Section>
  );
}
