import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Check } from '../../../../shared/api/upkeep.ts';
import { useRead } from '../../../api/queries.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Section } from '../parts/section.tsx';

function useChecks(state: Check['state']): Check[] {
  const { data } = useRead('GET /api/admin/status', {});
  return data?.checks.filter((check) => check.state === state) ?? [];
}

/** What has broken, at the top of the dashboard. */
export function StatusProblems(): ReactNode {
  const problems = useChecks('problem');
  if (problems.length === 0) return null;
  return (
    <Notice tone="bad">
      <ul className="space-y-1 wrap-anywhere">
        {problems.map(({ name, finding }) => (
          <li key={name}>
            <span className="font-medium">{name}.</span> {finding}
          </li>
        ))}
      </ul>
      <Link href="/admin/status" className="link inline-flex min-h-11 items-center">
        How to fix this
      </Link>
    </Notice>
  );
}

/** What is not set up yet. It can stand for weeks, so it is quiet and comes after the day's work. */
export function StatusAdvice(): ReactNode {
  const advice = useChecks('advice');
  if (advice.length === 0) return null;
  return (
    <Section
      title="Loose ends"
      actions={
        <Link href="/admin/status" className="button button-quiet">
          What to do
        </Link>
      }
    >
      <dl className="facts">
        {advice.map(({ name, finding }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{finding}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
