import type { ParsedInput } from '../../shared/api.ts';
import type { Inquiry } from '../../shared/api/mail.ts';
import { AppError } from '../../shared/errors.ts';
import { DAY } from '../../shared/time.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';
import { randomId } from '../platform/random.ts';
import { spend, type Limit } from '../platform/throttle.ts';
import { mailOwner } from './outbox.ts';

const PER_VISITOR: Limit = { name: 'inquiry', max: 5, window: DAY };
const IN_ALL: Limit = { name: 'inquiry-all', max: 200, window: DAY };

/** Past this they are only listed, so that junk cannot use up the day's mail for real clients. */
const MAILED: Limit = { name: 'inquiry-mail', max: 20, window: DAY };

/** Nothing is mailed to the address given, which could be a stranger's. */
export function takeInquiry(
  context: Context,
  { name, email, message, serviceId }: ParsedInput<'POST /api/inquiries'>,
  visitor: string,
): void {
  const { db, now, siteUrl } = context;
  const { services, site } = currentContent(context);
  const service = services.find(({ id }) => id === serviceId)?.name ?? null;

  db.transaction(() => {
    const isRepeat = db.value(
      'SELECT 1 FROM inquiries WHERE email = ? AND message = ? AND NOT answered',
      email,
      message,
    );
    if (isRepeat) return;
    if (!spend(context, PER_VISITOR, visitor) || !spend(context, IN_ALL)) {
      throw new AppError(
        'too-many',
        `That is a lot of messages for one day. Please write to ${site.email}.`,
      );
    }

    const id = randomId();
    db.run(
      'INSERT INTO inquiries VALUES (?, ?, ?, ?, ?, ?, 0)',
      id,
      name,
      email,
      service,
      message,
      now(),
    );
    if (!spend(context, MAILED)) return;
    mailOwner(context, {
      key: `inquiry:${id}`,
      replyTo: email,
      subject: `Inquiry from ${name}`,
      heading: `${name} wrote to you`,
      paragraphs: [message],
      facts: [
        ['Reply to', email],
        ['About', service ?? 'Not sure yet'],
      ],
      action: { label: 'Open your inquiries', url: `${siteUrl}/admin/mail` },
    });
  });
}

export function listInquiries(
  { db }: Context,
  { limit, offset }: { limit: number; offset: number },
): Inquiry[] {
  return db.all(
    `SELECT id, name, email, service, message, created_at AS createdAt, answered FROM inquiries
     ORDER BY answered, created_at DESC LIMIT ? OFFSET ?`,
    limit,
    offset,
  );
}

export function countOpenInquiries({ db }: Context): number {
  return db.value<number>('SELECT count(*) FROM inquiries WHERE answered = 0') ?? 0;
}

export function markAnswered({ db }: Context, id: string, answered: boolean): void {
  const { changes } = db.run(
    'UPDATE inquiries SET answered = ? WHERE id = ?',
    Number(answered),
    id,
  );
  if (changes === 0) throw new AppError('not-found', 'That inquiry no longer exists.');
}

export function deleteInquiry({ db }: Context, id: string): void {
  db.run('DELETE FROM inquiries WHERE id = ?', id);
}
