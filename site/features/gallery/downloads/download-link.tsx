import { memo, type ReactNode } from 'react';
import { formatBytes } from '../../../../shared/amounts.ts';
import type { GalleryPhoto } from '../../../../shared/api/galleries.ts';
import type { DownloadSize } from '../../../../shared/gallery.ts';

export function bytesOf(photos: GalleryPhoto[], size: DownloadSize): number {
  return photos.reduce((sum, photo) => sum + (size === 'web' ? photo.webBytes : photo.bytes), 0);
}

interface Props {
  photo: GalleryPhoto;
  size: DownloadSize;
  showsBytes?: boolean;
  className: string;
  onDownload: (id: string, size: DownloadSize) => void;
}

/** A real link, but a plain click asks first, because a failed download cannot say what went wrong. */
export const DownloadLink = memo(function DownloadLink({
  photo,
  size,
  showsBytes,
  className,
  onDownload,
}: Props): ReactNode {
  const label = size === 'web' ? 'Web size' : 'Original';
  const bytes = formatBytes(bytesOf([photo], size));
  return (
    <a
      download
      href={photo.originalUrl.replace(/original$/, size)}
      title={`${photo.name}, ${bytes}`}
      className={className}
      onClick={(event) => {
        event.preventDefault();
        onDownload(photo.id, size);
      }}
    >
      {label} {showsBytes && <span className="text-muted">{bytes}</span>}
    </a>
  );
});
