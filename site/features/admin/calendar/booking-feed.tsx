import type { ReactNode } from 'react';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';

const WARNING = 'Reset the address? Every calendar that uses the old one stops updating.';

export function BookingFeed(): ReactNode {
  const feed = useRead('GET /api/admin/booking-feed', {});
  const reset = useWrite('POST /api/admin/booking-feed/reset');

  return (
    <Section title="Your bookings, in your calendar">
      <Loaded query={feed}>
        {({ url }) => (
          <div className="space-y-4">
            <Field
              label="Secret address"
              readOnly
              value={url}
              onFocus={(event) => event.target.select()}
              hint="Subscribe to it in Google, Apple or Outlook. Anyone who has it can see your clients’ names and contact details. Google can take several hours to show a change."
            />
            <div className="flex flex-wrap gap-2">
              <CopyButton text={url}>Copy address</CopyButton>
              <a href={url.replace(/^https?/, 'webcal')} className="button">
                Subscribe
              </a>
              <Button
                look="quiet"
                busy={reset.isPending}
                onClick={() => confirm(WARNING) && reset.mutate({})}
              >
                Reset address
              </Button>
            </div>
            <WriteError write={reset} />
            {reset.isSuccess && (
              <Notice tone="good">
                The old address no longer works. Subscribe again with this one.
              </Notice>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
