import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../../api/queries.ts';
import { Notice } from '../../../ui/notice.tsx';

/** On the dashboard for as long as anything is failing, unsent or not backed up. */
export function StatusReminders(): ReactNode {
  const checks = useRead('GET /api/admin/status', {}).data?.checks.filter(
    ({ state }) => state !== 'ok',
  );
  if (!checks?.length) return null;
  return (
    <Notice tone={checks.some(({ state }) => state === 'problem') ? 'bad' : 'info'}>
      <ul className="space-y-1 wrap-anywhere">
        {checks.map(({ name, finding }) => (
          <li key={name}>
            <span className="font-medium">{name}.</span> {finding}
          </li>
        ))}
      </ul>
      <Link href="/admin/status" className="link inline-flex min-h-11 items-center">
        How to mend this
      </Link>
    </Notice>
  );
}
