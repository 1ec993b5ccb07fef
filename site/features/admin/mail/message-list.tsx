import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { MailMessage } from '../../../../shared/api/mail.ts';
import { formatInstant } from '../../../../shared/time.ts';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { Empty, Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { useTimeZone } from '../session.ts';
import { Pager } from '../parts/pager.tsx';

const STATES: Record<MailMessage['state'], [label: string, colour: string]> = {
  queued: ['Sending', 'text-muted'],
  sent: ['Sent', 'text-pine'],
  unsent: ['Not sent', 'text-muted'],
  failed: ['Failed', 'text-danger'],
  lapsed: ['No longer needed', 'text-muted'],
};

export function BookingMail({ reference }: { reference: string }): ReactNode {
  return <MessageList title="Mail" reference={reference} />;
}

export function MessageList({
  title,
  reference,
}: {
  title: string;
  reference?: string;
}): ReactNode {
  const [page, setPage] = useState(1);
  const mail = useRead(
    'GET /api/admin/mail',
    { input: { page, reference } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        state.data?.messages.some((message) => message.state === 'queued') && 2000,
    },
  );
  return (
    <Section title={title}>
      <Loaded query={mail}>
        {({ messages, hasMore, canSend }) => (
          <>
            {!canSend && (
              <Notice title="Mail is kept here, and not sent" className="mb-3">
                Until RESEND_API_KEY and MAIL_FROM are set, open a message and copy it to pass it on
                yourself.
              </Notice>
            )}
            {messages.length === 0 && <Empty>No mail yet.</Empty>}
            <ul className="divide-line divide-y">
              {messages.map((message) => (
                <Message key={message.id} message={message} canSend={canSend} />
              ))}
            </ul>
            <Pager page={page} hasMore={hasMore} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Message({ message, canSend }: { message: MailMessage; canSend: boolean }): ReactNode {
  const timeZone = useTimeZone();
  const retry = useWrite('POST /api/admin/mail/:id/retry');
  const dismiss = useWrite('POST /api/admin/mail/:id/dismiss');
  const params = { id: String(message.id) };
  const [label, colour] = STATES[message.state];
  const hasFailed = message.state === 'failed';

  return (
    <li>
      <details open={hasFailed || undefined}>
        <summary className="flex min-h-11 cursor-pointer list-none items-baseline justify-between gap-4 py-3">
          <span className="min-w-0 wrap-anywhere">
            <span className="block font-medium max-sm:text-sm">{message.subject}</span>
            <span className="text-muted mt-0.5 block text-sm">
              <span className="mr-3 inline-block max-w-full truncate align-bottom">
                To {message.recipient || 'you'}
              </span>{' '}
              <span className="inline-block">{formatInstant(message.createdAt, timeZone)}</span>
            </span>
          </span>
          <span className={`shrink-0 text-sm ${colour}`}>{label}</span>
        </summary>
        <div className="space-y-3 pb-5">
          {message.error && <p className="text-danger text-sm">{message.error}</p>}
          <div className="flex flex-wrap gap-2">
            {canSend && (hasFailed || message.state === 'unsent') && (
              <Button
                look="primary"
                busy={retry.isPending}
                onClick={() => retry.mutate({ params })}
              >
                {hasFailed ? 'Retry' : 'Send now'}
              </Button>
            )}
            <CopyButton text={message.text}>Copy text</CopyButton>
            {hasFailed && (
              <Button
                look="quiet"
                busy={dismiss.isPending}
                onClick={() => dismiss.mutate({ params })}
              >
                Dismiss
              </Button>
            )}
          </div>
          <WriteError write={retry.error ? retry : dismiss} />
          <p className="bg-card max-w-prose p-4 text-sm wrap-anywhere whitespace-pre-wrap">
            {message.text}
          </p>
        </div>
      </details>
    </li>
  );
}
