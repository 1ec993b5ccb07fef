// The two ways of learning that something was published in Sanity.
import { hash } from 'node:crypto';
import { isValidSignature, SIGNATURE_HEADER_NAME } from '@sanity/webhook';
import { AppError, messageOf } from '../../../shared/errors.ts';
import { MINUTE } from '../../../shared/time.ts';
import { perContext, type Context } from '../../platform/context.ts';
import type { Feature } from '../../platform/feature.ts';
import { liveSource } from '../live-source.ts';
import { requestPublish } from '../publishing/publish.ts';

declare module '../../platform/jobs.ts' {
  interface JobPayloads {
    'poll-sanity': object;
  }
}

export const POLL_EVERY = MINUTE;

const lastPoll = perContext(() => ({ digest: '' }));

/** Webhooks get lost. An outage and its end count as changes too, so the owner's status is current. */
async function poll(context: Context, signal: AbortSignal): Promise<void> {
  if (!context.config.SANITY_PROJECT_ID) return;
  const answer = await liveSource(context).fetch(signal).catch(messageOf);
  const digest = hash('sha256', JSON.stringify(answer ?? null));
  if (digest !== lastPoll(context).digest) requestPublish(context);
  lastPoll(context).digest = digest;
}

export const sanity: Feature = {
  routes(route, context) {
    // The body is only a prompt to read the dataset, so a repeated or late call does no harm.
    route('POST /api/webhooks/sanity', async ({ request }) => {
      const secret = context.config.SANITY_WEBHOOK_SECRET;
      const signature = request.get(SIGNATURE_HEADER_NAME) ?? '';
      if (!secret || !(await isValidSignature(String(request.body ?? ''), signature, secret))) {
        throw new AppError('wrong-key', 'The signature does not match SANITY_WEBHOOK_SECRET.');
      }
      requestPublish(context);
      return {};
    });
  },
  jobs: {
    'poll-sanity': {
      title: 'Checking Sanity for changes',
      lane: 'light',
      every: POLL_EVERY,
      run: (context, _payload, signal) => poll(context, signal),
    },
  },
};
