import type { ReactNode } from 'react';
import type { Output } from '../../../../shared/api.ts';
import type { Check } from '../../../../shared/api/upkeep.ts';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Page, Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';

const BADGES: Record<Check['state'], [label: string, look: string]> = {
  ok: ['Fine', 'badge-good'],
  advice: ['To do', 'badge-waiting'],
  problem: ['Problem', 'badge-bad'],
};

export default function StatusPage(): ReactNode {
  const status = useRead('GET /api/admin/status', {}, { refetchInterval: 10_000 });
  return (
    <Page title="Status">
      <Loaded query={status}>
        {({ checks, failedJobs }) => (
          <div className="max-w-3xl space-y-8">
            <ul className="rows">
              {checks.map((check) => (
                <CheckRow key={check.name} check={check} />
              ))}
            </ul>
            {failedJobs.length > 0 && (
              <Section title="Failed work">
                <ul className="rows">
                  {failedJobs.map((job) => (
                    <FailedJob key={job.id} job={job} />
                  ))}
                </ul>
              </Section>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function CheckRow({ check }: { check: Check }): ReactNode {
  const [label, look] = BADGES[check.state];
  return (
    <li className="flex items-start justify-between gap-6 py-4">
      <div className="min-w-0 wrap-anywhere">
        <h2 className="font-medium">{check.name}</h2>
        <p className="text-sm">{check.finding}</p>
        {check.mend && <p className="text-muted mt-1 text-sm">{check.mend}</p>}
      </div>
      <span className={`badge shrink-0 ${look}`}>{label}</span>
    </li>
  );
}

function FailedJob({
  job,
}: {
  job: Output<'GET /api/admin/status'>['failedJobs'][number];
}): ReactNode {
  const retry = useWrite('POST /api/admin/jobs/:id/retry');
  return (
    <li className="flex items-start justify-between gap-6 py-4">
      <div className="min-w-0 wrap-anywhere">
        <p className="font-medium">{job.title}</p>
        <p className="text-muted text-sm">{job.error}</p>
        <WriteError write={retry} />
      </div>
      <Button
        className="shrink-0"
        busy={retry.isPending}
        onClick={() => retry.mutate({ params: { id: String(job.id) } })}
      >
        Retry
      </Button>
    </li>
  );
}
