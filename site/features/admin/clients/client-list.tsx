import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { countOf } from '../../../../shared/amounts.ts';
import { useRead } from '../../../api/queries.ts';
import { Field } from '../../../ui/field.tsx';
import { Empty } from '../../../ui/notice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Pager } from '../parts/pager.tsx';

export function ClientList({ onOpen }: { onOpen: () => void }): ReactNode {
  const [input, setInput] = useState({ q: '', page: 1 });
  const query = useRead('GET /api/admin/clients', { input }, { placeholderData: keepPreviousData });

  return (
    <div className="max-w-3xl space-y-4">
      <Field
        type="search"
        label="Find a client"
        placeholder="Name, email, phone or reference"
        maxLength={200}
        value={input.q}
        onChange={(event) => setInput({ q: event.target.value, page: 1 })}
      />
      <Loaded query={query}>
        {({ clients, total, pages }) => (
          <div>
            <div role="status">
              {total > 0 ? (
                <p className="eyebrow">{countOf(total, 'client')}</p>
              ) : (
                <Empty>{input.q ? 'No client matches that search.' : 'No clients yet.'}</Empty>
              )}
            </div>
            <ul className="divide-line divide-y">
              {clients.map(({ key, name, email, bookings }) => (
                <li key={key}>
                  <Link
                    href={`/admin/clients?client=${encodeURIComponent(key)}`}
                    className="group flex items-center justify-between gap-4 py-3"
                    onClick={onOpen}
                  >
                    <span className="min-w-0 wrap-anywhere">
                      <span className="text-pine block font-medium underline-offset-4 group-hover:underline">
                        {name}
                      </span>
                      <span className="text-muted text-sm">{email || 'No email address'}</span>
                    </span>
                    <span className="text-muted shrink-0 text-sm">
                      {bookings > 0 ? countOf(bookings, 'booking') : 'No bookings'}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
            <Pager
              page={input.page}
              hasMore={input.page < pages}
              onChange={(page) => setInput({ ...input, page })}
            />
          </div>
        )}
      </Loaded>
    </div>
  );
}
