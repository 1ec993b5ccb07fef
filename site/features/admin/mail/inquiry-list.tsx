import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Inquiry } from '../../../../shared/api/mail.ts';
import { mailtoLink } from '../../../../shared/contact-links.ts';
import { formatInstant } from '../../../../shared/time.ts';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Empty } from '../../../ui/notice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { useTimeZone } from '../session.ts';
import { Pager } from '../parts/pager.tsx';

export function InquiryList(): ReactNode {
  const [page, setPage] = useState(1);
  const query = useRead(
    'GET /api/admin/inquiries',
    { input: { page } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Section title="Inquiries">
      <Loaded query={query}>
        {({ inquiries, hasMore }) => (
          <>
            {inquiries.length === 0 && (
              <Empty>No inquiries yet. People with no date in mind write to you here.</Empty>
            )}
            <ul className="divide-line divide-y">
              {inquiries.map((inquiry) => (
                <InquiryNote key={inquiry.id} inquiry={inquiry} />
              ))}
            </ul>
            <Pager page={page} hasMore={hasMore} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function InquiryNote({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const { id, name, email, service, message, answered } = inquiry;
  const timeZone = useTimeZone();
  const mark = useWrite('PATCH /api/admin/inquiries/:id');
  const remove = useWrite('DELETE /api/admin/inquiries/:id');
  const when = formatInstant(inquiry.createdAt, timeZone);

  return (
    <li>
      <details open={!answered}>
        <summary className="flex min-h-11 cursor-pointer list-none items-baseline justify-between gap-4 py-3">
          <span className="min-w-0 wrap-anywhere">
            <span className="block font-medium">{name}</span>
            <span className="text-muted text-sm">
              {[email, service, when].filter(Boolean).join(' · ')}
            </span>
          </span>
          <span className={`shrink-0 text-sm ${answered ? 'text-muted' : 'text-pine'}`}>
            {answered ? 'Answered' : 'New'}
          </span>
        </summary>
        <div className="space-y-3 pb-5">
          <p className="max-w-prose wrap-anywhere whitespace-pre-wrap">{message}</p>
          <div className="flex flex-wrap gap-2">
            <a className="button button-primary" href={mailtoLink(email)}>
              Reply
            </a>
            <Link href="/admin/bookings/new" state={{ inquiry }} className="button">
              Make a booking
            </Link>
            <Button
              busy={mark.isPending}
              onClick={() => mark.mutate({ params: { id }, input: { answered: !answered } })}
            >
              {answered ? 'Mark as new' : 'Mark as answered'}
            </Button>
            <Button
              look="quiet"
              busy={remove.isPending}
              onClick={() => confirm('Delete this inquiry?') && remove.mutate({ params: { id } })}
            >
              Delete
            </Button>
          </div>
          <WriteError write={mark.error ? mark : remove} />
        </div>
      </details>
    </li>
  );
}
