import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../../../../shared/address.ts';
import type { ClientFile } from '../../../../shared/api/records.ts';
import { formatDate } from '../../../../shared/time.ts';
import { countOf } from '../../../../shared/amounts.ts';
import { useRead } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Empty } from '../../../ui/notice.tsx';
import { StatusBadge } from '../../../ui/status-badge.tsx';
import { Ledger } from '../money/ledger.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Page, Section } from '../parts/section.tsx';
import { EraseDialog } from './erase-dialog.tsx';

export function ClientDetails({
  clientKey,
  onErased,
}: {
  clientKey: string;
  onErased: () => void;
}): ReactNode {
  const query = useRead('GET /api/admin/client', { input: { key: clientKey } }, { gcTime: 0 });
  const [isErasing, setErasing] = useState(false);
  const back = (
    <Link href="/admin/clients" className="button">
      All clients
    </Link>
  );

  return (
    <Page title={query.data?.name ?? 'Client'} actions={back}>
      <Loaded query={query}>
        {(client) => (
          <div className="grid gap-x-12 gap-y-8 lg:grid-cols-[3fr_2fr]">
            <Section title="Bookings">
              {client.bookings.length === 0 && <Empty>No bookings.</Empty>}
              <ul className="space-y-6">
                {client.bookings.map((booking) => (
                  <ClientBooking key={booking.id} booking={booking} />
                ))}
              </ul>
            </Section>
            <Section title="Records">
              <dl className="facts">
                <dt>Email</dt>
                <dd className="wrap-anywhere">{client.email || 'None'}</dd>
                <dt>Inquiries</dt>
                <dd>{client.inquiries}</dd>
                <dt>Messages</dt>
                <dd>{client.messages}</dd>
              </dl>
              <p className="text-muted mt-4 text-sm">
                The export holds everything written here about this client, your private notes
                included.
              </p>
              <div className="mt-4 flex flex-wrap gap-2">
                <a
                  download
                  className="button"
                  href={addressOf('GET /api/admin/client/export', {}, { key: clientKey })}
                >
                  Export records
                </a>
                <Button look="danger" onClick={() => setErasing(true)}>
                  Erase this client
                </Button>
              </div>
            </Section>
            {isErasing && (
              <EraseDialog
                clientKey={clientKey}
                client={client}
                onErased={onErased}
                onClose={() => setErasing(false)}
              />
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function ClientBooking({ booking }: { booking: ClientFile['bookings'][number] }): ReactNode {
  const { id, reference, serviceName, status, date, photos, ledger } = booking;
  const title = `${serviceName} · ${reference}`;
  return (
    <li>
      <div className="flex flex-wrap items-center gap-x-3">
        {status === 'deleted' ? (
          <>
            <span className="py-2.5 font-medium">{title}</span>
            <span className="badge">Deleted</span>
          </>
        ) : (
          <>
            <Link href={`/admin/bookings/${reference}`} className="link py-2.5 font-medium">
              {title}
            </Link>
            <StatusBadge status={status} />
          </>
        )}
        {date && (
          <span className="text-muted ml-auto text-sm">
            {formatDate(date, { dateStyle: 'medium' })}
          </span>
        )}
      </div>
      {photos > 0 && (
        <a
          download
          className="button button-quiet -ml-2"
          href={addressOf('GET /api/visits/:bookingId/archive', { bookingId: id })}
        >
          Download {countOf(photos, 'photo')}
        </a>
      )}
      <Ledger entries={ledger} />
    </li>
  );
}
