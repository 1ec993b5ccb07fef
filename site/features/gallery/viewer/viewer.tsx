import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { DownloadSize } from '../../../../shared/gallery.ts';
import { Icon } from '../../../ui/icon.tsx';
import { BarMessage } from '../bar-message.tsx';
import { canSaveToPhotos } from '../downloads/can-save-to-photos.ts';
import { DownloadLink } from '../downloads/download-link.tsx';
import { SaveToPhotos } from '../downloads/save-to-photos.tsx';
import type { Downloads } from '../downloads/use-downloads.ts';
import { Heart } from '../picks/heart.tsx';
import { UNMARKED, type Picking } from '../picks/use-picks.ts';
import type { Photos } from '../use-photos.ts';
import { ConsentDialog, NoteDialog } from './mark-dialogs.tsx';
import { useLightbox, useSlideshow } from './use-lightbox.ts';

export { SaveToPhotos };
export { ShareDialog } from '../share-dialog.tsx';

const CONTROL =
  'flex min-h-11 min-w-11 items-center justify-center gap-1 px-1 hover:underline sm:px-3';

interface Props {
  bookingId: string;
  photos: Photos;
  /** How many the whole gallery holds. */
  count: number;
  start: { photoId: string; isSlideshow?: boolean };
  size: DownloadSize | undefined;
  picking: Picking;
  downloads: Downloads;
  onClose: (lastId: string) => void;
}

/** The lightbox, with what she can do to the open photo in the strip beneath it. */
export function Viewer({
  bookingId,
  photos,
  count,
  start,
  size,
  picking,
  downloads,
  onClose,
}: Props): ReactNode {
  const { lightbox, photo } = useLightbox(photos, count, start.photoId, onClose);
  const [isPlaying, setPlaying] = useState(start.isSlideshow ?? false);
  const [dialog, setDialog] = useState<'note' | 'consent' | 'save'>();
  useSlideshow(lightbox, photo?.id, isPlaying && !dialog);
  if (!lightbox || !photo) return null;

  const { id, name } = photo;
  const mark = picking.picks && (picking.picks.marks[id] ?? UNMARKED);
  const MarkDialog = dialog === 'note' ? NoteDialog : dialog === 'consent' && ConsentDialog;
  const closeDialog = (): void => setDialog(undefined);
  const tick = <Icon name="check" className="text-pine size-4" />;
  const failure =
    picking.error?.message ?? (downloads.state?.step === 'failed' && downloads.state.message);

  return createPortal(
    <>
      {failure && !dialog && (
        <div className="basis-full">
          <BarMessage
            tone="bad"
            onDismiss={picking.error ? picking.dismissError : downloads.dismiss}
          >
            {failure}
          </BarMessage>
        </div>
      )}
      <span className="text-muted mr-4 max-w-60 truncate max-md:hidden">{name}</span>
      {mark && (
        <>
          <Heart
            name={name}
            isFavorite={mark.favorite}
            onChange={(favorite) => picking.mark(id, { favorite })}
          />
          <button type="button" className={CONTROL} onClick={() => setDialog('note')}>
            {mark.note && tick} Note
          </button>
          <button type="button" className={CONTROL} onClick={() => setDialog('consent')}>
            {mark.consent && tick} Portfolio
          </button>
        </>
      )}
      {size &&
        (canSaveToPhotos() ? (
          <button
            type="button"
            className={`${CONTROL} leading-tight max-[23rem]:w-14`}
            onClick={() => setDialog('save')}
          >
            Save to Photos
          </button>
        ) : (
          <DownloadLink
            photo={photo}
            size={size}
            showsBytes
            className={`${CONTROL} max-sm:flex-col max-sm:gap-0 max-sm:leading-tight`}
            onDownload={downloads.one}
          />
        ))}
      <button
        type="button"
        aria-label={isPlaying ? 'Pause slideshow' : 'Play slideshow'}
        className={CONTROL}
        onClick={() => setPlaying(!isPlaying)}
      >
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </button>
      {mark && MarkDialog && (
        <MarkDialog
          {...{ name, mark }}
          error={picking.error?.message}
          onChange={(changes) => picking.mark(id, changes)}
          onClose={closeDialog}
        />
      )}
      {dialog === 'save' && (
        <SaveToPhotos
          bookingId={bookingId}
          wanted={{ photoIds: [id], size }}
          onClose={closeDialog}
        />
      )}
    </>,
    lightbox.bar,
  );
}
