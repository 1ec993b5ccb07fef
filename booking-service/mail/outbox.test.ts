import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/time.ts';
import { book } from '../testing/bookings.ts';
import { outbox } from '../testing/mail.ts';
import { startResend } from '../testing/resend.ts';
import { OWNER, START } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';
import { mailOwner, queueMail, withdrawMail } from './outbox.ts';

const MAIL = {
  key: 'hello',
  to: 'ada@example.com',
  subject: 'Hello',
  heading: 'Hello, Ada',
  paragraphs: ['See you soon.'],
};

async function setUp(...faults) {
  const resend = await startResend();
  onTestFinished(resend.stop);
  resend.faults.push(...faults);
  const service = await testService({ env: resend.env });
  const send = (changes = {}) => {
    queueMail(service.context, { ...MAIL, ...changes });
    return service.settle();
  };
  return { resend, service, send, states: () => outbox(service).map((mail) => mail.state) };
}

test('a message goes once, however often it is queued, with its invite and her reply address', async () => {
  const { resend, send, states } = await setUp();
  await send({ invite: { method: 'REQUEST', ics: 'BEGIN:VCALENDAR Zoë' } });
  await send();

  expect(states()).toEqual(['sent']);
  expect(resend.delivered).toMatchObject([
    { from: '"Longleaf Portraits" <hello@photos.example>', to: MAIL.to, reply_to: OWNER.email },
  ]);
  const [invite] = resend.delivered[0].attachments;
  expect(Buffer.from(invite.content, 'base64').toString()).toBe('BEGIN:VCALENDAR Zoë');
  expect(invite.content_type).toContain('method=REQUEST');
});

test('people’s text stays text in the subject and the page', async () => {
  const { resend, send } = await setUp();
  await send({
    subject: 'Hi\r\nBcc: x@example.com',
    paragraphs: ['<img src=x>'],
    facts: [['<b>', '</td>&']],
  });
  const [{ subject, html, text }] = resend.delivered;
  expect(subject).toBe('Hi Bcc: x@example.com');
  expect(html).not.toMatch(/<img|<b>/);
  expect(html).toContain('&lt;/td&gt;&amp;');
  expect(text).toContain('<img src=x>');
});

test('an outage, a lost reply and a restart still give one message', async () => {
  const { resend, service, send, states } = await setUp(
    { status: 503, name: 'application_error' },
    'lose-reply',
  );
  await send();
  await service.advance(MINUTE);
  expect(states()).toEqual(['queued']);

  await service.restart({ MAIL_FROM: 'changed@photos.example' });
  await service.advance(MINUTE);
  expect([states(), resend.delivered.length, resend.calls]).toEqual([['sent'], 1, 3]);
});

test('a hanging Resend holds up neither shutdown nor the message', async () => {
  const { resend, service, states } = await setUp('hang');
  queueMail(service.context, MAIL);
  await vi.waitUntil(() => resend.calls === 1, { timeout: MINUTE });
  await service.restart();
  await service.settle();
  expect([states(), resend.delivered.length]).toEqual([['sent'], 1]);
});

test('a call that Resend never answers is given up, and made again', async () => {
  const { resend, service, send, states } = await setUp('hang');
  await send();
  expect([states(), resend.delivered.length]).toEqual([['queued'], 0]);
  await service.advance(MINUTE);
  expect([states(), resend.delivered.length]).toEqual([['sent'], 1]);
});

test('a 429 pauses all mail for as long as Resend asks, and a spent quota for an hour', async () => {
  const { resend, service, send, states } = await setUp(
    { status: 429, name: 'rate_limit_exceeded', headers: { 'retry-after': '3' } },
    { status: 429, name: 'daily_quota_exceeded' },
  );
  await send();
  await send({ key: 'second' });
  await service.advance(2 * SECOND);
  expect(resend.calls).toBe(1);

  await service.advance(SECOND);
  await service.advance(HOUR - SECOND);
  expect(resend.calls).toBe(2);
  await service.advance(SECOND);
  expect(states()).toEqual(['sent', 'sent']);
});

test('a message in doubt for a day is put to her, not sent again', async () => {
  const { resend, service, send } = await setUp('lose-reply');
  await send();
  resend.forgetKeys();
  await service.advance(DAY);
  expect(outbox(service)).toMatchObject([
    { state: 'failed', error: expect.stringContaining('Resend log') },
  ]);
  expect(resend.delivered).toHaveLength(1);
});

test('a refused message shows its reason, and Retry sends it with the mended settings', async () => {
  const { resend, service, send, states } = await setUp({ status: 403, name: 'validation_error' });
  await send();
  await service.restart({ MAIL_FROM: 'mended@photos.example' });
  const owner = await service.owner();
  const [message] = (await owner.get('/api/admin/mail')).body.messages;
  expect(message).toMatchObject({ state: 'failed', error: 'Resend: validation error' });

  await owner.post(`/api/admin/mail/${message.id}/retry`);
  await service.settle();
  expect([states(), resend.delivered[0].from]).toEqual([
    ['sent'],
    expect.stringContaining('mended@'),
  ]);
  expect((await owner.post(`/api/admin/mail/${message.id}/retry`)).status).toBe(409);
});

test('a message whose moment has passed is dropped', async () => {
  const { resend, service, send, states } = await setUp({ status: 500, name: 'application_error' });
  await send({ notAfter: START + HOUR });
  await service.advance(2 * HOUR);
  expect([states(), resend.delivered]).toEqual([['lapsed'], []]);
});

test('with no key a message is kept, readable, and marked as not sent', async () => {
  const service = await testService();
  queueMail(service.context, MAIL);
  expect((await (await service.owner()).get('/api/admin/mail')).body).toMatchObject({
    canSend: false,
    messages: [{ state: 'unsent', text: expect.stringContaining('See you soon.') }],
  });
});

test('a client with no address is not given as the one to reply to', async () => {
  const { resend, service } = await setUp();
  mailOwner(service.context, { ...MAIL, replyTo: '' });
  await service.settle();
  expect(resend.delivered).toMatchObject([{ to: OWNER.email }]);
  expect(resend.delivered[0]).not.toHaveProperty('reply_to');
});

test('a message that was withdrawn unsent goes when its occasion comes back', async () => {
  const { resend, service, send } = await setUp();
  queueMail(service.context, MAIL);
  withdrawMail(service.context, MAIL.key);
  await send();
  expect(resend.delivered).toHaveLength(1);
});

/** A booking whose confirmation has met with a fault. */
async function confirmDuring(fault) {
  const { resend, service } = await setUp();
  const { reference } = await book(service, { email: MAIL.to });
  await service.settle();
  resend.delivered.length = 0;
  resend.faults.push(fault);
  const owner = await service.owner();
  const admin = `/api/admin/bookings/${reference}`;
  const change = (changes) => owner.patch(admin, changes).then(service.settle);
  await change({ status: 'confirmed' });
  const heard = () => resend.delivered.map(({ to, subject }) => `${to} ${subject.split(':')[0]}`);
  return { service, owner, admin, change, heard };
}

test('after an outage a client hears of changes in the order they were made', async () => {
  const { service, change, heard } = await confirmDuring({ status: 503, name: 'down' });
  await change({ status: 'canceled' });
  await service.advance(MINUTE);
  expect(heard()).toEqual([`${MAIL.to} Confirmed`, `${MAIL.to} Canceled`]);
});

test('a confirmation that failed is no longer offered for Retry once the session is canceled', async () => {
  const { owner, change, heard } = await confirmDuring({ status: 422, name: 'validation_error' });
  expect((await owner.get('/api/admin/today')).body.failedMail).toBe(1);
  await change({ status: 'canceled' });
  expect((await owner.get('/api/admin/today')).body.failedMail).toBe(0);
  expect((await owner.get('/api/admin/status')).body.failedJobs).toEqual([]);
  expect(heard()).toEqual([`${MAIL.to} Canceled`]);
});

test('mail that waits for a mistyped address stays in once the address is corrected', async () => {
  const { service, change, heard } = await confirmDuring({ status: 503, name: 'down' });
  await change({ details: { email: 'right@example.com' } });
  await service.advance(MINUTE);
  expect(heard()).toEqual(['right@example.com Confirmed']);
});

test('a cancellation outlives its deleted booking until it has gone, and no longer', async () => {
  const { service, owner, admin, change, heard } = await confirmDuring({
    status: 503,
    name: 'down',
  });
  await change({ status: 'canceled' });
  await owner.delete(admin);
  await service.advance(MINUTE);
  expect(heard().at(-1)).toBe(`${MAIL.to} Canceled`);
  expect(outbox(service)).toEqual([]);
});
