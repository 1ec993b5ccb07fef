import type { ReactNode } from 'react';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { CopyButton } from '../../../../ui/copy-button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { Section } from '../../parts/section.tsx';
import { WriteError } from '../../parts/write-error.tsx';
import type { BookingFile } from './overview.tsx';

const RESET_QUESTION =
  'Reset access? The reference, the code and both links stop opening this booking at once, and new ones are made.';

export function AccessSection({ booking, keys }: Omit<BookingFile, 'history'>): ReactNode {
  const { reference, email } = booking;
  const params = { reference };
  const reset = useWrite('POST /api/admin/bookings/:reference/reset-access');
  const send = useWrite('POST /api/admin/bookings/:reference/send-link');
  const rows = [
    {
      name: 'Reference',
      text: reference,
      about: keys.referenceOpens ? reference : `${reference} (no longer opens it)`,
    },
    { name: 'Access code', text: keys.accessCode, about: keys.accessCode },
    { name: 'Private link', text: keys.clientLink, about: 'For the client alone: move, pay, pick' },
    { name: 'Share link', text: keys.shareLink, about: 'For family: look and download' },
  ];

  function resetAccess(): void {
    if (!confirm(RESET_QUESTION)) return;
    send.reset();
    reset.mutate({ params });
  }

  return (
    <Section title="Codes and links">
      <ul className="space-y-2.5 text-sm">
        {rows.map(({ name, text, about }) => (
          <li key={name} className="flex items-center justify-between gap-3">
            <p className="gap-x-6 sm:flex">
              <span className="text-muted block w-22 shrink-0">{name}</span> {about}
            </p>
            <CopyButton text={text} className="button-small w-19 shrink-0">
              Copy <span className="sr-only">{name.toLowerCase()}</span>
            </CopyButton>
          </li>
        ))}
      </ul>
      <div className="my-4 flex flex-wrap gap-2">
        {email && (
          <Button
            className="button-small"
            busy={send.isPending}
            onClick={() => send.mutate({ params })}
          >
            Email the private link
          </Button>
        )}
        <Button look="danger" className="button-small" busy={reset.isPending} onClick={resetAccess}>
          Reset access
        </Button>
      </div>
      <WriteError write={reset} />
      <WriteError write={send} />
      {send.isSuccess && <Notice tone="good">The link is in the outbox for {email}.</Notice>}
      {reset.isSuccess && !send.isSuccess && (
        <Notice tone="good">
          Access is reset. The client needs the new private link to get back in.
        </Notice>
      )}
    </Section>
  );
}
