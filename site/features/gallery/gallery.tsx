import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Visit } from '../../../shared/api/galleries.ts';
import { LONG_DATE, type DownloadSize } from '../../../shared/gallery.ts';
import { formatDate } from '../../../shared/time.ts';
import { LoadFailure } from '../../ui/loading.tsx';
import { Empty, Notice } from '../../ui/notice.tsx';
import { BarMessage } from './bar-message.tsx';
import { DownloadButtons } from './downloads/download-buttons.tsx';
import { DownloadStatus } from './downloads/download-status.tsx';
import { useDownloads } from './downloads/use-downloads.ts';
import { GalleryNotices } from './gallery-notices.tsx';
import { ConsentNote } from './picks/consent-note.tsx';
import { SendPicks } from './picks/send-picks.tsx';
import { usePicks, type Picking } from './picks/use-picks.ts';
import { Tools, type Errand } from './tools.tsx';
import { usePhotos } from './use-photos.ts';
import { useViewer } from './viewer/use-viewer.ts';
import { Wall, type WallHandle } from './wall/wall.tsx';

interface Props {
  visit: Visit;
  /** The last word in the names of its zips. */
  zipNoun: 'images' | 'photos';
  whenEmpty: string;
}

/** The photos of a visit, behind both /client-gallery and /client-portal. */
export function Gallery({ visit, zipNoun, whenEmpty }: Props): ReactNode {
  const picking = usePicks(visit);
  const { cover, state, lastDay } = visit.gallery;

  // The cover's link can be tapped before there is anything to scroll to.
  useEffect(() => {
    if (location.hash === '#photos') document.getElementById('photos')?.scrollIntoView();
  }, []);

  return (
    <section id="photos" aria-label="Gallery" className="page pb-16">
      {cover ? (
        <OpenGallery visit={visit} zipNoun={zipNoun} picking={picking} />
      ) : (
        <div className="space-y-3 pt-10 md:pt-14">
          <h2 className="subtitle">Your photos</h2>
          <p className="text-muted max-w-prose">
            {state === 'closed' && lastDay
              ? `This gallery was open through ${formatDate(lastDay, LONG_DATE)}. Get in touch to have it opened again.`
              : whenEmpty}
          </p>
          {picking.error && picking.picks && <Notice tone="bad">{picking.error.message}</Notice>}
        </div>
      )}
      <ConsentNote picking={picking} hasPhotos={cover !== null} />
    </section>
  );
}

function OpenGallery({
  visit,
  zipNoun,
  picking,
}: Omit<Props, 'whenEmpty'> & { picking: Picking }): ReactNode {
  const { gallery, booking, level } = visit;
  const marks = picking.picks?.marks;
  const photos = usePhotos(visit, marks);
  const downloads = useDownloads(booking.id);
  const viewing = useViewer();
  const wall = useRef<WallHandle>(null);
  const [chosenSize, setSize] = useState<DownloadSize>();
  const [errand, setErrand] = useState<Errand>();

  const [largest] = gallery.downloadSizes;
  const size = largest && (chosenSize ?? largest);
  const { shown, toggle, view } = photos;
  const { open, code, start } = viewing;
  const { mark } = picking;
  const { one: download } = downloads;
  const actions = useMemo(() => ({ open, toggle, mark, download }), [open, toggle, mark, download]);

  return (
    <>
      <GalleryNotices visit={visit} />
      <Tools
        gallery={gallery}
        photos={photos}
        picking={picking}
        size={size}
        onSize={setSize}
        onErrand={(next) =>
          next === 'slideshow' ? open(shown[0]?.id ?? '', true) : setErrand(next)
        }
      />
      {size && view.onlyFavorites && shown.length > 0 && (
        <div className="flex pb-4">
          <SendPicks picking={picking} />
        </div>
      )}
      {/* The bar comes first for a keyboard, which would otherwise reach it after 3,000 photos. */}
      <div className="flex flex-col-reverse">
        <div className="bg-paper sticky bottom-0 z-10 -mx-(--gutter) px-3 empty:hidden sm:px-(--gutter) not-empty:border-line not-empty:border-t">
          {photos.retry && (
            <LoadFailure onRetry={photos.retry}>
              The rest of the photos could not be loaded. Check your connection.
            </LoadFailure>
          )}
          {viewing.hasFailed && (start || errand) && (
            <LoadFailure onRetry={() => location.reload()}>
              This could not be loaded. Check your connection.
            </LoadFailure>
          )}
          {picking.error && (
            <BarMessage tone="bad" onDismiss={picking.dismissError}>
              {picking.error.message}
            </BarMessage>
          )}
          <DownloadStatus downloads={downloads} />
          {(size || marks) && (
            <div className="flex flex-wrap items-center justify-end gap-1.5 py-2 sm:gap-3">
              {size ? (
                <DownloadButtons
                  photos={photos}
                  downloads={downloads}
                  size={size}
                  zipNoun={zipNoun}
                />
              ) : (
                <SendPicks picking={picking} />
              )}
            </div>
          )}
        </div>
        <div className="min-h-[80svh]">
          {shown.length === 0 && <Empty>No favorites yet. Tap the heart under a photo.</Empty>}
          <Wall
            ref={wall}
            photos={shown}
            deselected={photos.deselected}
            size={largest}
            hasCaptions={Boolean(size) || level !== 'viewer'}
            marks={marks}
            actions={actions}
          />
        </div>
      </div>
      {code && start && (photos.isComplete || shown.some(({ id }) => id === start.photoId)) && (
        <code.Viewer
          bookingId={booking.id}
          photos={photos}
          count={gallery.count}
          start={start}
          size={size}
          picking={picking}
          downloads={downloads}
          onClose={(lastId) => {
            viewing.close();
            requestAnimationFrame(() => wall.current?.reveal(lastId));
          }}
        />
      )}
      {code && errand === 'share' && picking.picks && (
        <code.ShareDialog link={picking.picks.shareLink} onClose={() => setErrand(undefined)} />
      )}
      {code && errand === 'save' && (
        <code.SaveToPhotos
          bookingId={booking.id}
          wanted={{ photoIds: photos.selected.map(({ id }) => id), size }}
          onClose={() => setErrand(undefined)}
        />
      )}
    </>
  );
}
