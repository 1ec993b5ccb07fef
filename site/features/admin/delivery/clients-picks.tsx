import { useState, type ReactNode } from 'react';
import { addressOf } from '../../../../shared/address.ts';
import { countOf } from '../../../../shared/amounts.ts';
import type { Delivery } from '../../../../shared/api/galleries.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { whenOf } from './gallery-standing.tsx';

const FIRST_ROWS = 6;
const MORE_ROWS = 60;

function MarkedPhoto({
  reference,
  photo,
}: {
  reference: string;
  photo: Delivery['marked'][number];
}): ReactNode {
  const add = useWrite('PUT /api/admin/bookings/:reference/portfolio/:photoId');
  const remove = useWrite('DELETE /api/admin/bookings/:reference/portfolio/:photoId');
  const write = photo.inPortfolio ? remove : add;
  return (
    <li className="flex items-start gap-3 text-sm">
      <img
        src={photo.thumbnailUrl}
        alt=""
        loading="lazy"
        className="size-20 shrink-0 object-contain object-top"
      />
      <div className="min-w-0 space-y-1.5">
        <p className="wrap-anywhere">
          <span className="mr-2 font-medium">{photo.name}</span>
          {photo.picked && <span className="badge badge-good">Pick</span>}
          {photo.favorite && !photo.picked && <span className="badge">Favorite</span>}
        </p>
        {photo.note && (
          <p className="font-serif text-base wrap-anywhere whitespace-pre-line italic">
            {photo.note}
          </p>
        )}
        {photo.consent && (
          <Button
            className="button-small"
            busy={write.isPending}
            onClick={() => write.mutate({ params: { reference, photoId: photo.id } })}
          >
            {photo.inPortfolio ? 'Remove from portfolio' : 'Add to portfolio'}
            <span className="sr-only">: {photo.name}</span>
          </Button>
        )}
        <WriteError write={write} />
      </div>
    </li>
  );
}

export function ClientsPicks({
  reference,
  delivery,
}: {
  reference: string;
  delivery: Delivery;
}): ReactNode {
  const { marked, picksSentAt, pickList } = delivery;
  const [rows, setRows] = useState(FIRST_ROWS);
  const count = (kind: 'picked' | 'favorite' | 'consent'): number =>
    marked.filter((photo) => photo[kind]).length;
  // Those that ask something of her come first.
  const sorted = marked.toSorted(
    (a, b) => Number(b.consent || b.note !== '') - Number(a.consent || a.note !== ''),
  );

  return (
    <Section
      title="Picks and notes"
      actions={
        <>
          {pickList && (
            <CopyButton text={pickList} className="button-small">
              Copy for Lightroom
            </CopyButton>
          )}
          <a
            download
            className="button button-small"
            href={addressOf('GET /api/admin/bookings/:reference/picks.csv', { reference })}
          >
            CSV
          </a>
        </>
      }
    >
      <p className="text-muted mb-5 max-w-prose text-sm">
        {picksSentAt === null
          ? `${countOf(count('favorite'), 'favorite')} so far, not sent yet.`
          : `${countOf(count('picked'), 'pick')} sent ${whenOf(picksSentAt, delivery)}.`}{' '}
        {count('consent') > 0 &&
          `${countOf(count('consent'), 'photo')} may appear in your portfolio. `}
        {pickList && 'In Lightroom, paste the list into Library Filter: Text, Filename, Contains.'}
      </p>
      <ul className="grid gap-x-8 gap-y-4 sm:grid-cols-2 xl:grid-cols-3">
        {sorted.slice(0, rows).map((photo) => (
          <MarkedPhoto key={photo.id} reference={reference} photo={photo} />
        ))}
      </ul>
      {marked.length > rows && (
        <Button look="quiet" className="mt-2" onClick={() => setRows(rows + MORE_ROWS)}>
          Show more ({marked.length - rows})
        </Button>
      )}
    </Section>
  );
}
