import type { ReactNode } from 'react';
import type { Visit } from '../../../shared/api/galleries.ts';
import { DOWNLOADS_HELD, NO_PROOF_DOWNLOADS, visitAddress } from '../../../shared/gallery.ts';
import { formatDate } from '../../../shared/time.ts';
import { Notice } from '../../ui/notice.tsx';

const PREVIEW = {
  preparing: 'Your client cannot see these photos until you deliver them.',
  proofing: 'This is what your client sees.',
  final: 'This is what your client sees.',
  closed: 'The gallery has closed, so your client no longer sees these photos.',
};

/** What she should know before she looks: that these are proofs, or what is held, and until when. */
export function GalleryNotices({
  visit: { gallery, level, booking },
}: {
  visit: Visit;
}): ReactNode {
  const { state, lastDay, downloadSizes } = gallery;
  return (
    <div className="space-y-2 pt-4 empty:hidden">
      {level === 'owner' && <Notice title="Preview">{PREVIEW[state]}</Notice>}
      {downloadSizes.length === 0 && (
        <Notice>
          {NO_PROOF_DOWNLOADS}{' '}
          {level === 'viewer'
            ? 'Picks are made through the private link in the client’s email.'
            : 'Tap the heart on those you would like finished, or open one to leave a note.'}
        </Notice>
      )}
      {downloadSizes[0] === 'web' && (
        <Notice>
          {DOWNLOADS_HELD} Web-size copies are ready now.{' '}
          {level === 'client' && (
            <a className="link" href={`${visitAddress('/client-portal', booking.id)}&show=booking`}>
              See the balance
            </a>
          )}
        </Notice>
      )}
      {lastDay && state !== 'closed' && (
        <p className="text-muted text-sm">
          Open through {formatDate(lastDay, { dateStyle: 'long' })}.
        </p>
      )}
    </div>
  );
}
