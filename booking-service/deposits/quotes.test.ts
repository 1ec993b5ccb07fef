import { expect, test } from 'vitest';
import { MAX_EXTRA_LINES } from '../../shared/payments.ts';
import { DAY } from '../../shared/time.ts';
import { setContent } from '../testing/content.ts';
import { visit } from '../testing/galleries.ts';
import { outbox } from '../testing/mail.ts';
import { paymentService } from '../testing/payments.ts';
import { areDownloadsHeld } from './account.ts';

test('her lines, a discount and tax add up from money as she types it', async () => {
  const { payable } = await paymentService();
  const { quote, sees } = await payable();
  await quote({
    price: '$1,250',
    travelFee: ' 25.5 ',
    travelTaxed: false,
    taxPercent: '7.25%',
    extras: [
      { label: 'Permit', amount: '40', taxed: false },
      { label: 'Friend', amount: '$50', isDiscount: true },
    ],
  });
  const { quote: shown, due } = await sees();
  expect(shown.lines.map((line) => line.cents)).toEqual([125000, 2550, 4000, -5000]);
  expect(shown.sums).toEqual({ subtotal: 126550, tax: 8700, total: 135250, deposit: 33813 });
  expect(due).toEqual({ purpose: 'deposit', cents: 33813 });
});

test('a quote that cannot be right is refused beside its field, and nothing changes', async () => {
  const { payable } = await paymentService();
  const { quote, sees } = await payable();
  const line = { label: 'Print', amount: '5' };
  const refusals = [
    [{ price: '12,50' }, 'price', /such as \$1,250/],
    [{ price: '1,000,000.01' }, 'price', /up to \$1,000,000/],
    [{ taxPercent: '25.01' }, 'taxPercent', /0 to 25/],
    [{ depositPercent: 'half' }, 'depositPercent', /0 to 100/],
    [{ extras: [{ ...line, label: ' ' }] }, 'extras.0.label', /what this line is for/],
    [{ extras: [{ ...line, label: 'x'.repeat(121) }] }, 'extras.0.label', /120 characters/],
    [{ extras: Array(MAX_EXTRA_LINES + 1).fill(line) }, 'extras', /40 lines/],
    [
      { extras: [{ ...line, amount: '401', isDiscount: true }] },
      undefined,
      /discounts come to more/,
    ],
    [{ price: '1000000', extras: [line] }, undefined, /\$1,000,000 at most/],
  ];
  for (const [change, field, message] of refusals) {
    const { status, body } = await quote(change);
    expect([status, body.error.field]).toEqual([400, field]);
    expect(body.error.message).toMatch(message);
  }
  expect((await sees()).quote.sums.total).toBe(40000);
});

test('a session with no price asks for nothing until she fills it in, and the client is told', async () => {
  const { service, payable } = await paymentService();
  await setContent(service, { services: { couples: { priceCents: null } } });
  const { quote, sees, askToPay, booking } = await payable({ serviceId: 'couples' });
  expect(await sees()).toMatchObject({ due: null, balance: null, quote: { sums: null } });
  expect((await askToPay(100)).status).toBe(409);

  await quote({ price: '600', tellClient: true });
  expect((await sees()).due.cents).toBe(15000);
  expect(outbox(service).at(-1)).toMatchObject({
    to: booking.email,
    text: expect.stringContaining('deposit of $150'),
  });
});

test('a line added after the deposit raises the balance and asks for no second deposit', async () => {
  const { payable } = await paymentService();
  const { quote, record, sees } = await payable();
  await record('100');
  await quote({ extras: [{ label: 'Album', amount: '200' }] });
  expect((await sees()).due).toEqual({ purpose: 'balance', cents: 50000 });
});

test('the agreement keeps the exact text and time, whatever becomes of the terms', async () => {
  const { service, owner, payable } = await paymentService();
  await setContent(service, { policies: { terms: 'First terms.' } });
  await owner.put('/api/admin/payment-settings', {
    instructions: 'Venmo @pines',
    holdsDownloads: false,
  });
  const { client, portal, sees, accept, askToPay, money } = await payable({ accepted: false });
  const { terms, instructions } = await sees();
  expect(instructions).toBeNull();
  expect((await askToPay()).body.error.message).toMatch(/accept the terms/);
  expect((await accept(' . ')).body.error.field).toBe('name');

  await setContent(service, { policies: { terms: 'Second <terms>.\nIn two lines.' } });
  const stale = { name: 'Maya', version: terms.version };
  expect((await client.post(`${portal}/agreement`, stale)).status).toBe(409);
  expect((await owner.post(`${portal}/agreement`, stale)).status).toBe(403);

  await accept(' Zoë Okafor ');
  const agreement = {
    name: 'Zoë Okafor',
    terms: 'Second <terms>.\nIn two lines.',
    acceptedAt: service.context.now(),
  };
  await setContent(service, { policies: { terms: 'Third terms.' } });
  await accept('Somebody Else');
  expect(await sees()).toMatchObject({ agreement, instructions: 'Venmo @pines' });
  expect((await money()).agreement).toEqual(agreement);
});

test('a reference or a share link shows no money, and the client never sees her notes', async () => {
  const { service, payable } = await paymentService();
  const { booking, portal, record, sees } = await payable();
  await record('100', { note: 'Slow payer' });
  for (const key of [booking.reference, booking.shareLink]) {
    expect((await (await visit(service, key)).get(`${portal}/payments`)).status).toBe(403);
  }
  expect(JSON.stringify(await sees())).not.toContain('Slow payer');
});

test('downloads are held only if she chooses, and only until the balance is paid', async () => {
  const { service, owner, payable } = await paymentService();
  const { booking, admin, record, quote } = await payable();
  const isHeld = () => areDownloadsHeld(service.context, booking.id);
  expect(isHeld()).toBe(false);

  await owner.put('/api/admin/payment-settings', { instructions: '', holdsDownloads: true });
  expect(isHeld()).toBe(true);
  await quote({ price: '' });
  expect(isHeld()).toBe(false);
  await quote({});
  await owner.put(`${admin}/hold`, { holdsDownloads: false });
  expect(isHeld()).toBe(false);

  await owner.put(`${admin}/hold`, { holdsDownloads: true });
  await record('399.99');
  expect(isHeld()).toBe(true);
  await record('0.01');
  expect(isHeld()).toBe(false);
});

test('once the session has begun all that is left is due, unless it was rained out', async () => {
  const { service, owner, payable } = await paymentService();
  const [held, rained] = [await payable(), await payable()];
  await owner.post(`${rained.admin}/rain-check`, {});
  await service.advance(20 * DAY);
  expect((await held.sees()).due).toEqual({ purpose: 'balance', cents: 40000 });
  expect((await rained.sees()).due).toEqual({ purpose: 'deposit', cents: 10000 });
});

test('the terms name the booking’s own deposit rate, whatever the site’s is by then', async () => {
  const { service, payable } = await paymentService({ cards: false });
  const { sees, quote } = await payable({ accepted: false });
  await setContent(service, { policies: { depositPercent: 30, terms: 'Pay {deposit} first.' } });
  expect((await sees()).terms.text).toBe('Pay 25% first.');
  await quote({ depositPercent: '50' });
  expect((await sees()).terms.text).toBe('Pay 50% first.');
});
