import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../shared/time.ts';
import { readConfig } from '../platform/config.ts';
import { outbox } from '../testing/mail.ts';
import { paymentService } from '../testing/payments.ts';

const receipts = (service) => outbox(service).filter(({ key }) => key.startsWith('receipt:'));
const questions = async (money) => (await money()).decisions.map(({ text }) => text);

test('a Stripe key with no webhook secret stops the start, and names what is missing', () => {
  expect(() => readConfig({ STRIPE_SECRET_KEY: 'sk_test_x' })).toThrow(
    /STRIPE_WEBHOOK_SECRET: must be set/,
  );
});

test('the deposit is asked for after confirmation, then the balance, each with one receipt', async () => {
  const { service, stripe, payable } = await paymentService();
  const { booking, sees, checkout, askToPay, setStatus, money } = await payable({
    status: 'pending',
  });
  expect((await askToPay(10000)).status).toBe(409);
  await setStatus('confirmed');
  expect((await askToPay(50)).body.error.message).toBe('The amount due has changed to $100.');

  const url = await checkout();
  const paid = stripe.pay(url);
  expect((await sees()).paid).toBe(0);
  await Promise.all([
    stripe.deliver(paid),
    stripe.deliver(paid),
    stripe.deliver({ ...paid, id: 'evt_again' }),
  ]);
  expect(await sees()).toMatchObject({ paid: 10000, due: { purpose: 'balance', cents: 30000 } });

  await stripe.deliver(stripe.pay(await checkout()));
  expect(await money()).toMatchObject({ paid: 40000, balance: 0, due: null, decisions: [] });
  expect(receipts(service).map(({ to, subject }) => [to, subject])).toEqual([
    [booking.email, 'Receipt for $100'],
    [booking.email, 'Receipt for $300'],
  ]);
});

test('an event that is unsigned, wrongly signed, old, malformed or not ours marks nothing paid', async () => {
  const { service, stripe, payable } = await paymentService();
  const { sees, checkout } = await payable();
  const paid = stripe.pay(await checkout());
  const altered = (change) => stripe.event(paid.type, { ...paid.data.object, ...change });

  expect((await service.visitor().post('/api/webhooks/stripe', paid)).status).toBe(400);
  expect((await service.visitor().post('/api/webhooks/stripe')).status).toBe(400);
  expect(await stripe.deliver(paid, { secret: 'whsec_other' })).toBe(400);
  expect(await stripe.deliver(paid, { age: 301 })).toBe(400);
  expect(await stripe.deliver({ type: paid.type })).toBe(400);
  expect(await stripe.deliver(altered({ amount_total: 'lots' }))).toBe(400);
  expect(await stripe.deliver(altered({ metadata: {} }))).toBe(200);
  expect(await stripe.deliver(stripe.event('customer.created', {}))).toBe(200);
  expect((await sees()).paid).toBe(0);
});

test('two tabs are sent to one checkout, and one about to lapse is closed before another opens', async () => {
  const { service, stripe, payable } = await paymentService();
  const { checkout } = await payable();
  const [first, second] = await Promise.all([checkout(), checkout()]);
  expect(second).toBe(first);

  await service.advance(55 * MINUTE);
  expect(await checkout()).not.toBe(first);
  expect(stripe.session(first).status).toBe('expired');
});

test('a bank debit counts once it clears, and can be paid again if it bounces', async () => {
  const { service, stripe, payable } = await paymentService();
  const { sees, checkout, askToPay } = await payable();
  const first = await checkout();
  const begun = stripe.pay(first, { delayed: true });
  await stripe.deliver(begun);
  expect(await sees()).toMatchObject({ paid: 0, isProcessing: true });
  expect((await askToPay()).body.error.message).toMatch(/still on its way/);

  await stripe.deliver(stripe.bounce(first));
  await stripe.deliver(begun);
  expect(await sees()).toMatchObject({ paid: 0, isProcessing: false });
  expect(outbox(service).at(-1).subject).toMatch(/did not go through/);

  const second = await checkout();
  const late = stripe.pay(second, { delayed: true });
  await service.advance(3 * DAY);
  await stripe.deliver(stripe.clear(second));
  await stripe.deliver(late);
  expect(await sees()).toMatchObject({ paid: 10000, isProcessing: false });
});

test.each([
  ['a new quote', ({ quote }) => quote({ price: '500' })],
  [
    'a price edited on the booking',
    ({ admin }, owner) => owner.patch(admin, { priceCents: 50000 }),
  ],
  ['a cancellation', ({ setStatus }) => setStatus('canceled')],
  ['a payment that she records', ({ record }) => record('100')],
])('%s closes the open checkout', async (_, change) => {
  const { service, stripe, owner, payable } = await paymentService();
  const booked = await payable();
  const url = await booked.checkout();
  await change(booked, owner);
  await service.settle();
  expect(stripe.session(url).status).toBe('expired');
});

test.each([
  ['$100 was paid on an earlier version of the quote.', ({ quote }) => quote({ price: '80' })],
  ['$100 was paid after this booking was canceled.', ({ setStatus }) => setStatus('canceled')],
  [
    '$100 came through Stripe after some or all of it had been paid.',
    ({ record }) => record('100'),
  ],
])('money that beats a change is entered, and she is told: %s', async (question, change) => {
  const { service, stripe, payable, refund } = await paymentService();
  const booked = await payable();
  const paid = stripe.pay(await booked.checkout());
  await change(booked);
  await service.settle();
  const before = (await booked.money()).paid;
  await stripe.deliver(paid);

  const { decisions, paid: after } = await booked.money();
  expect(after - before).toBe(10000);
  expect(decisions.map(({ text }) => text)).toEqual([question]);
  expect(outbox(service).at(-1)).toMatchObject({
    toOwner: 1,
    text: expect.stringContaining(question),
  });

  await refund(decisions[0].payment, '100');
  expect(await booked.money()).toMatchObject({ paid: before, decisions: [] });
});

test('a paid checkout whose webhook never comes is put to her, and nobody is charged again', async () => {
  const { service, stripe, payable } = await paymentService();
  const { checkout, askToPay, money } = await payable();
  const paid = stripe.pay(await checkout());
  await service.advance(HOUR);
  expect(await questions(money)).toEqual([expect.stringMatching(/webhook has not arrived/)]);
  expect((await askToPay()).status).toBe(409);

  await stripe.deliver(paid);
  expect(await money()).toMatchObject({ paid: 10000, decisions: [] });
});

test.each(['down', 'hanging'])(
  'with Stripe %s the client is told, and all mends when it is back',
  async (mode) => {
    const { service, stripe, payable } = await paymentService({
      env: { STRIPE_TIMEOUT_SECONDS: '1' },
    });
    const { askToPay, checkout, setStatus } = await payable();
    stripe.mode = mode;
    expect(await askToPay()).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringMatching(/did not answer/) } },
    });

    stripe.mode = 'up';
    const url = await checkout();
    stripe.mode = 'down';
    expect((await setStatus('canceled')).status).toBe(200);
    await service.settle();
    expect(stripe.session(url).status).toBe('open');
    stripe.mode = 'up';
    await service.advance(MINUTE);
    expect(stripe.session(url).status).toBe('expired');
  },
);

test('a wrong key is named, and never repeated', async () => {
  const { payable } = await paymentService({ env: { STRIPE_SECRET_KEY: 'sk_test_wrong' } });
  const { body } = await (await payable()).askToPay();
  expect(body.error.message).toBe('Stripe did not accept this site’s STRIPE_SECRET_KEY.');
});

test('without Stripe there is no checkout and no webhook', async () => {
  const { stripe, payable } = await paymentService({ cards: false });
  const { sees, askToPay } = await payable();
  expect((await sees()).takesCards).toBe(false);
  expect((await askToPay()).body.error.message).toMatch(/not set up/);
  expect(await stripe.deliver(stripe.event('refund.created', {}))).toBe(400);
});

test('a payment begun before card payment was turned off is still entered', async () => {
  const { service, stripe, payable } = await paymentService();
  const { checkout, money } = await payable();
  const event = stripe.pay(await checkout());
  await service.restart({ STRIPE_SECRET_KEY: '' });
  expect(await stripe.deliver(event)).toBe(200);
  expect((await money()).paid).toBe(10000);
});

test('a balance too small for a card is refused with the reason', async () => {
  const { payable } = await paymentService();
  const { record, askToPay } = await payable();
  await record('399.51');
  expect((await askToPay()).body.error.message).toBe('A card cannot be charged less than $0.50.');
});

test('nothing that is sent to Stripe, or that is likely to be passed on, holds a key', async () => {
  const { service, stripe, payable } = await paymentService();
  const { booking, checkout } = await payable();
  const earlier = outbox(service).length;
  const url = await checkout();
  await stripe.deliver(stripe.pay(url));

  const mail = outbox(service).slice(earlier);
  expect(mail.map(({ toOwner }) => toOwner)).toEqual([0, 1]);
  for (const key of [booking.reference, booking.clientLink.split('=')[1]]) {
    expect(JSON.stringify([stripe.session(url), mail])).not.toContain(key);
  }
});

test('a payment for a booking that this database never knew is still entered', async () => {
  const { stripe, owner, payable } = await paymentService();
  const { type, data } = stripe.pay(await (await payable()).checkout());
  await stripe.deliver(
    stripe.event(type, { ...data.object, id: 'cs_lost', metadata: { longleaf_booking: 'lost' } }),
  );
  const { decisions } = (await owner.get('/api/admin/today')).body;
  expect(decisions).toMatchObject([{ name: 'Unknown client', payment: { refundable: 10000 } }]);
});
