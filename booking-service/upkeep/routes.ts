import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { jobKinds, retryJob } from '../platform/job-runner.ts';
import { failedJobs } from '../platform/jobs.ts';
import { runChecks } from './checks.ts';

export function upkeepRoutes(route: Route, context: Context): void {
  route('GET /api/admin/status', async () => ({
    checks: await runChecks(context),
    failedJobs: failedJobs(context).map((job) => ({
      ...job,
      title: jobKinds(context).get(job.kind)?.title ?? job.kind,
    })),
  }));

  route('POST /api/admin/jobs/:id/retry', ({ params }) => {
    retryJob(context, Number(params.id));
    return {};
  });
}
