import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Check } from '../../shared/api/upkeep.ts';
import { messageOf } from '../../shared/errors.ts';
import { DAY, formatDate, formatInstant, SECOND } from '../../shared/time.ts';
import { hasShortPassword, ownerEmail } from '../access/owner.ts';
import { feedProblems } from '../calendar/busy/busy-times.ts';
import { liveSource } from '../content/live-source.ts';
import { canSend, countMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { failedJobs } from '../platform/jobs.ts';
import { isBucket } from '../platform/open-store.ts';
import { lastBackup } from './backup.ts';
import { nightlyCopies } from './nightly-copy.ts';

type Finding = Omit<Check, 'name'>;

const GB = 1024 ** 3;

/** About one large shoot. */
const LOW_DISK = 10 * GB;

const ok = (finding: string): Finding => ({ state: 'ok', finding });
const advice = (finding: string, mend: string): Finding => ({ state: 'advice', finding, mend });
const problem = (finding: string, mend: string): Finding => ({ state: 'problem', finding, mend });

async function disk({ config }: Context): Promise<Finding> {
  const { bavail, bsize } = await fs.statfs(config.DATA_DIR);
  const free = bavail * bsize;
  const finding = `${(free / GB).toFixed(1)} GB free.`;
  const mend =
    'Delete old galleries, enlarge the disk, or move the photos to a bucket with MEDIA_STORE.';
  if (free < config.MIN_FREE_DISK_MB * 1024 ** 2)
    return problem(`${finding} Uploads are refused.`, mend);
  return free < LOW_DISK ? advice(finding, mend) : ok(finding);
}

async function storage({ config, store }: Context): Promise<Finding> {
  if (!isBucket(config.MEDIA_STORE)) return ok('Photos are on this machine’s disk.');
  const failure = await Promise.race([
    Array.fromAsync(store.list('status')).then(() => '', messageOf),
    sleep(3 * SECOND, 'The photo storage is not answering.', { ref: false }),
  ]);
  return failure
    ? problem(failure, 'Check S3_ENDPOINT, the S3 keys, and that the bucket exists.')
    : ok(`Photos are in ${config.MEDIA_STORE}.`);
}

async function isOnSameDisk({ config }: Context, place: string): Promise<boolean> {
  if (isBucket(place)) return false;
  const [data, backup] = await Promise.all([
    fs.stat(config.DATA_DIR),
    fs.stat(place).catch(() => null),
  ]);
  return data.dev === backup?.dev;
}

async function backups(context: Context): Promise<Finding> {
  const { BACKUP_TO, TIME_ZONE } = context.config;
  const setUp =
    'Set BACKUP_TO to a bucket or another machine’s folder and restart. It then runs each night.';
  const failure = failedJobs(context).find((job) => job.kind === 'backup')?.error;
  if (failure)
    return problem(
      `The last backup failed. ${failure}`,
      'Fix the cause, then run "longleaf backup".',
    );

  const last = lastBackup(context);
  if (!last) {
    const night = (await nightlyCopies(context)).at(-1);
    const copy = night ? ` Only the database was copied here, on ${formatDate(night)}.` : '';
    const mend = BACKUP_TO
      ? 'The first backup runs when the site starts, and can take hours.'
      : setUp;
    return advice(`Nothing is backed up off this machine.${copy}`, mend);
  }
  const finding = `Backed up to ${last.to} on ${formatInstant(last.at, TIME_ZONE)}.`;
  if (await isOnSameDisk(context, last.to)) {
    return advice(
      `Nothing is backed up off this machine. ${finding} That is the same disk.`,
      setUp,
    );
  }
  if (context.now() - last.at < 2 * DAY) return ok(finding);
  return problem(
    `${finding} That is over two days ago.`,
    BACKUP_TO ? 'Run "longleaf backup".' : setUp,
  );
}

function mail(context: Context): Finding {
  const failed = countMail(context, 'failed');
  if (failed > 0)
    return problem(`${failed} could not be sent.`, 'Open Mail, read the reason, and choose Retry.');
  if (!canSend(context)) {
    return advice(
      'Mail is not being sent, so clients hear nothing.',
      'Set RESEND_API_KEY and MAIL_FROM, then restart.',
    );
  }
  const delay = context.db.value<string>(
    "SELECT error FROM mail WHERE state = 'queued' AND error NOT NULL",
  );
  return delay
    ? advice(
        `Mail is waiting. ${delay}`,
        'It is tried again by itself. If this lasts, check your Resend account.',
      )
    : ok(`Sent through Resend from ${context.config.MAIL_FROM}.`);
}

/** Every link in her mail begins with this address. */
function address({ siteUrl, config }: Context): Finding {
  // Longleaf speaks only http, so an https address means that a proxy stands in front.
  if (siteUrl.startsWith('https:') && config.TRUST_PROXY === 0) {
    return problem(
      'Every visitor seems to come from the proxy, so they all share one limit on requests and guesses.',
      'Set TRUST_PROXY to the number of proxies in front, usually 1, and restart.',
    );
  }
  return siteUrl.startsWith('https:')
    ? ok(`Links lead to ${siteUrl}.`)
    : advice(
        `Links lead to ${siteUrl}, which is not a public https address.`,
        'Before you invite clients, set SITE_URL and TRUST_PROXY.',
      );
}

async function password(context: Context): Promise<Finding> {
  if (!ownerEmail(context))
    return advice('There is no sign-in yet.', 'Open the set-up link that is printed at start.');
  return (await hasShortPassword(context))
    ? advice('Your password is short.', 'Choose a longer one under Settings.')
    : ok('Your password is long enough.');
}

function content(context: Context): Finding {
  const failure = context.db.value<string | null>('SELECT failure FROM publication');
  if (failure)
    return problem(
      `The last good site is still up. ${failure}`,
      'Correct it, and the site publishes again.',
    );
  return ok(
    liveSource(context).studioUrl ? 'Published from Sanity.' : 'Published from this admin.',
  );
}

function calendars(context: Context): Finding {
  const findings = feedProblems(context).map((feed) => `${feed.name}: ${feed.problem}`);
  return findings.length === 0
    ? ok('No calendar is failing.')
    : problem(
        findings.join(' '),
        'The last good copy still blocks time. Paste a new address under Calendar, Hours.',
      );
}

function jobs(context: Context): Finding {
  const failed = failedJobs(context);
  return failed[0]
    ? problem(
        `${failed.length} failed. The latest: ${failed[0].error}`,
        'Fix the cause, then choose Retry on the Status page.',
      )
    : ok('Nothing has failed.');
}

const CHECKS: Record<string, (context: Context) => Finding | Promise<Finding>> = {
  Disk: disk,
  'Photo storage': storage,
  Backups: backups,
  Mail: mail,
  Address: address,
  Password: password,
  Content: content,
  Calendars: calendars,
  'Background work': jobs,
};

export function runChecks(context: Context): Promise<Check[]> {
  return Promise.all(
    Object.entries(CHECKS).map(async ([name, check]) => ({ name, ...(await check(context)) })),
  );
}
