import { useState, type ReactNode } from 'react';
import { isLive, whereOf, type Booking } from '../../../../../shared/booking.ts';
import { formatMoney } from '../../../../../shared/money.ts';
import { formatTime, MINUTE, wallTimeAt } from '../../../../../shared/time.ts';
import { Button } from '../../../../ui/button.tsx';
import { Facts } from '../../../../ui/facts.tsx';
import { Section } from '../../parts/section.tsx';
import { useTimeZone } from '../../session.ts';
import { When } from '../when.tsx';
import { Reach } from './client-section.tsx';
import { MilesDialog } from './miles-dialog.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { RainCheckDialog, RainCheckNotice } from './rain-check.tsx';

const DIALOGS = { move: MoveDialog, rain: RainCheckDialog, miles: MilesDialog };

function travelOf({ place, travelMiles, travelFeeCents }: Booking): string {
  if (travelMiles === null) return place ? 'Distance unknown' : 'No town given';
  const fee = travelFeeCents ? formatMoney(travelFeeCents) : 'no fee';
  return `${travelMiles} miles one way · ${travelFeeCents === null ? 'needs your quote' : fee}`;
}

function mapOf({ address, place }: Booking): string | undefined {
  const query = [address, place?.label].filter(Boolean).join(', ');
  return query
    ? `https://www.google.com/maps/search/?${new URLSearchParams({ api: '1', query })}`
    : undefined;
}

export function SessionSection({ booking }: { booking: Booking }): ReactNode {
  const { serviceName, minutes, priceCents, startAt, location, status, rainCheckAt } = booking;
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Open = open && DIALOGS[open];
  const end = wallTimeAt(startAt + minutes * MINUTE, useTimeZone());

  return (
    <Section
      title="Session"
      actions={
        <>
          {isLive(status) && rainCheckAt === null && (
            <Button className="button-small" onClick={() => setOpen('rain')}>
              Rain check
            </Button>
          )}
          <Button className="button-small" onClick={() => setOpen('move')}>
            Move
          </Button>
        </>
      }
    >
      {rainCheckAt !== null && <RainCheckNotice booking={booking} />}
      <Facts
        rows={[
          [
            'Package',
            `${serviceName} · ${priceCents === null ? 'needs your quote' : formatMoney(priceCents)}`,
          ],
          ['When', <When {...booking} />],
          ['Length', `${minutes} min, until ${formatTime(end.time)}`],
          ['Location', <Reach href={mapOf(booking)}>{whereOf(booking)}</Reach>],
          [
            'Travel',
            location !== 'Studio' && (
              <>
                <span className="mr-2">{travelOf(booking)}</span>{' '}
                <Button look="inline" onClick={() => setOpen('miles')}>
                  Correct miles
                </Button>
              </>
            ),
          ],
        ]}
      />
      {Open && <Open booking={booking} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
