import type { ReactNode } from 'react';
import type { Output } from '../../../../../shared/api.ts';
import { History } from '../../../../ui/history.tsx';
import { Section } from '../../parts/section.tsx';
import { useTimeZone } from '../../session.ts';
import { AccessSection } from './access-section.tsx';
import { ClientSection } from './client-section.tsx';
import { PrivateNotes } from './private-notes.tsx';
import { SessionSection } from './session-section.tsx';

export type BookingFile = Output<'GET /api/admin/bookings/:reference'>;

const ACTORS = { client: 'Client', owner: 'You', system: 'Automatic' };

export function Overview({ booking, keys, history }: BookingFile): ReactNode {
  const timeZone = useTimeZone();
  return (
    <div className="grid grid-cols-1 gap-x-14 gap-y-7 *:first:border-t-0 *:first:pt-0 lg:grid-cols-2 lg:*:nth-2:border-t-0 lg:*:nth-2:pt-0">
      <ClientSection booking={booking} />
      <SessionSection booking={booking} />
      <PrivateNotes booking={booking} />
      <AccessSection booking={booking} keys={keys} />
      <div className="lg:col-span-2">
        <Section title="History">
          <History entries={history} actors={ACTORS} timeZone={timeZone} />
        </Section>
      </div>
    </div>
  );
}
