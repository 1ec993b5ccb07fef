import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Tasks } from '../../../../shared/api/records.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { formatDate } from '../../../../shared/time.ts';
import { Button } from '../../../ui/button.tsx';

const AT_FIRST = 4;

export function TaskGroup({
  title,
  count,
  children,
}: {
  title: string;
  count: number;
  children: ReactNode;
}): ReactNode {
  if (count === 0) return null;
  return (
    <div className="break-inside-avoid pb-6">
      <h3 className="eyebrow">
        {title} · {count}
      </h3>
      {children}
    </div>
  );
}

export function TaskLink({
  href,
  children,
  detail,
}: {
  href: string;
  children: ReactNode;
  detail?: string;
}): ReactNode {
  return (
    <Link href={href} className="group flex min-h-11 items-center justify-between gap-4 py-2">
      <span className="text-pine min-w-0 font-medium wrap-anywhere underline-offset-4 group-hover:underline">
        {children}
      </span>
      {detail && <span className="text-muted shrink-0 text-sm tabular-nums">{detail}</span>}
    </Link>
  );
}

/** Each row opens its booking, at the tab where the work is done. */
export function TaskList({
  title,
  tasks,
  tab,
}: {
  title: string;
  tasks: Tasks;
  tab?: string;
}): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? tasks.first : tasks.first.slice(0, AT_FIRST);
  const hidden = tasks.total - shown.length;
  return (
    <TaskGroup title={title} count={tasks.total}>
      <ul className="divide-line divide-y">
        {shown.map(({ reference, name, date, cents }) => (
          <li key={reference}>
            <TaskLink
              href={`/admin/bookings/${reference}${tab ? `?tab=${tab}` : ''}`}
              detail={`${cents ? `${formatMoney(cents)} · ` : ''}${formatDate(date)}`}
            >
              {name}
            </TaskLink>
          </li>
        ))}
      </ul>
      {hidden > 0 && isWhole && (
        <p className="text-muted text-sm">And {hidden} more after these.</p>
      )}
      {tasks.first.length > AT_FIRST && (
        <Button
          look="quiet"
          className="-ml-2"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? 'Show fewer' : 'Show more'}
        </Button>
      )}
    </TaskGroup>
  );
}
