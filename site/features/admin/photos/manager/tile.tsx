import type { ComponentProps, ReactNode } from 'react';
import type { ManagedPhoto } from '../../../../../shared/api/photos.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { previewAddress } from './listing.ts';

interface Props extends ComponentProps<'div'> {
  bookingId: string;
  photo: ManagedPhoto;
  isSelected: boolean;
  isCover: boolean;
  /** The one that the keyboard is on. */
  isActive: boolean;
  /** Where photos being dragged would land. */
  dropSide: 'before' | 'after' | undefined;
}

export function Tile({
  bookingId,
  photo,
  isSelected,
  isCover,
  isActive,
  dropSide,
  ...rest
}: Props): ReactNode {
  return (
    <div
      role="option"
      aria-selected={isSelected}
      title={photo.name}
      draggable
      className="absolute cursor-pointer scroll-mt-32 scroll-mb-48 select-none"
      {...rest}
    >
      <div
        className={`outline-pine relative aspect-square rounded-sm outline-offset-2 ${isSelected ? 'bg-pine-wash ring-pine ring-2' : 'bg-wash'} ${isActive ? 'group-focus-visible:outline-2' : ''}`}
      >
        {photo.state === 'ready' ? (
          <img
            src={previewAddress(bookingId, photo)}
            alt=""
            decoding="async"
            draggable={false}
            className="absolute inset-0 size-full object-contain p-1.5"
          />
        ) : (
          <span
            className={`absolute inset-0 grid place-items-center text-xs ${photo.state === 'failed' ? 'text-danger' : 'text-muted'}`}
          >
            {photo.state === 'failed' ? 'Failed' : 'Preparing…'}
          </span>
        )}
        {isCover && <span className="badge bg-card absolute bottom-1.5 left-1.5">Cover</span>}
        {photo.isPassedOver && (
          <span className="badge bg-card absolute top-1.5 left-1.5">Not picked</span>
        )}
        {isSelected && (
          <span className="bg-pine text-paper absolute top-1 right-1 rounded-full p-1">
            <Icon name="check" className="size-4" />
          </span>
        )}
        {dropSide && (
          <span
            className={`bg-pine absolute inset-y-0 w-1 ${dropSide === 'before' ? '-left-1.5' : '-right-1.5'}`}
          />
        )}
      </div>
      <p className="text-muted mt-1 truncate text-xs">{photo.name}</p>
    </div>
  );
}
