import { expect, test } from 'vitest';
import { outbox } from '../testing/mail.ts';
import { paymentService } from '../testing/payments.ts';

test('a payment that she records twice by a double tap is entered once, and a mistake is struck out', async () => {
  const { service, owner, payable } = await paymentService({ cards: false });
  const { record, money, sees } = await payable();
  const same = { requestId: 'one-request', date: '2027-10-30' };
  await Promise.all([record('$100', same), record('$100', same)]);
  const { ledger } = await money();
  expect(ledger).toMatchObject([{ cents: 10000, method: 'venmo', date: '2027-10-30' }]);
  expect(outbox(service).at(-1).text).toMatch(/Balance.*\$300/);

  await owner.post(`/api/admin/payments/${ledger[0].id}/void`);
  expect((await money()).ledger).toMatchObject([{ isVoid: true, refundable: 0 }]);
  expect(await sees()).toMatchObject({ receipts: [], due: { purpose: 'deposit', cents: 10000 } });
});

test('a payment of nothing, on a day to come, or with too long a note is refused', async () => {
  const { owner, payable } = await paymentService({ cards: false });
  const { record, money } = await payable();
  expect((await record('0')).body.error.field).toBe('amount');
  expect((await record('5', { date: '2027-11-02' })).body.error.field).toBe('date');
  expect((await record('5', { date: '2027-02-30' })).body.error.field).toBe('date');
  expect((await record('5', { note: 'x'.repeat(501) })).body.error.field).toBe('note');
  expect((await money()).ledger).toEqual([]);
  expect((await owner.post('/api/admin/payments/none/void')).status).toBe(404);
  const settings = { instructions: 'x'.repeat(2001), holdsDownloads: false };
  expect((await owner.put('/api/admin/payment-settings', settings)).status).toBe(400);
});

test('a move carries the deposit, and a cancellation keeps it', async () => {
  const { service, owner, payable } = await paymentService();
  const { admin, record, money, setStatus } = await payable();
  await record('100');
  await owner.patch(admin, { date: '2027-12-04', time: '10:00' });
  await service.settle();
  expect(await money()).toMatchObject({
    date: '2027-12-04',
    paid: 10000,
    due: { purpose: 'balance' },
  });

  await setStatus('canceled');
  await service.settle();
  expect(await money()).toMatchObject({ paid: 10000, balance: 0, due: null, decisions: [] });
});

test('what was paid beyond the deposit of a canceled booking is hers to decide', async () => {
  const { service, payable, refund, settle } = await paymentService();
  const { record, money, setStatus } = await payable();
  await record('400');
  await setStatus('canceled');
  await service.settle();
  const [asked] = (await money()).decisions;
  expect(asked).toMatchObject({ cents: 30000, text: expect.stringMatching(/beyond its deposit/) });

  await refund(asked.payment, '250');
  const [rest] = (await money()).decisions;
  expect(rest.cents).toBe(5000);
  expect((await settle(asked)).status).toBe(404);
  await settle(rest);
  expect(await money()).toMatchObject({ paid: 15000, decisions: [] });
});

test('an overpayment is asked about once, and no longer when the quote catches up', async () => {
  const { payable, settle } = await paymentService();
  const { record, money, quote } = await payable();
  await record('420');
  await settle((await money()).decisions[0]);
  await record('30');
  expect((await money()).decisions).toMatchObject([
    { text: '$30 more than the total has been paid.' },
  ]);
  await quote({ price: '450' });
  expect((await money()).decisions).toEqual([]);
});

test('a refund through Stripe is entered once, and she is asked about the debt that it reopens', async () => {
  const { service, stripe, owner, payable, refund } = await paymentService();
  const { checkout, money, quote } = await payable();
  await stripe.deliver(stripe.pay(await checkout()));
  const [payment] = (await money()).ledger;
  expect((await owner.post(`/api/admin/payments/${payment.id}/void`)).status).toBe(409);
  expect((await refund(payment, '100.01')).body.error.message).toBe(
    '$100 of this payment is left to refund.',
  );

  await refund(payment, '40', 'one-request');
  await refund(payment, '40', 'one-request');
  await stripe.deliver(stripe.event('refund.created', [...stripe.refunds.values()][0]));
  expect(stripe.refunds.size).toBe(1);
  expect(await money()).toMatchObject({
    paid: 6000,
    decisions: [{ text: expect.stringMatching(/\$40 is owed again/) }],
  });
  expect(outbox(service).filter(({ subject }) => subject.includes('refund of $40'))).toHaveLength(
    1,
  );

  await quote({ extras: [{ label: 'Sorry', amount: '40', isDiscount: true }] });
  expect((await money()).decisions).toEqual([]);
});

test('a refund that Stripe made but never answered is not made again by her retry', async () => {
  const { stripe, payable, refund } = await paymentService({
    env: { STRIPE_TIMEOUT_SECONDS: '1' },
  });
  const { checkout, money } = await payable();
  await stripe.deliver(stripe.pay(await checkout()));
  const [payment] = (await money()).ledger;
  stripe.mode = 'hanging';
  expect((await refund(payment, '30', 'one-request')).status).toBe(503);
  stripe.mode = 'up';
  expect((await refund(payment, '30', 'one-request')).status).toBe(200);
  expect([stripe.refunds.size, (await money()).paid]).toEqual([1, 7000]);
});

test('refunds and disputes that begin at Stripe reach the ledger, and leave it if undone', async () => {
  const { service, stripe, payable } = await paymentService();
  const { checkout, money } = await payable();
  const url = await checkout();
  await stripe.deliver(stripe.pay(url));
  const { id, payment_intent, created } = stripe.refund(url, 2500).data.object;
  await stripe.deliver(stripe.event('charge.refunded', { payment_intent }));
  await service.settle();
  expect((await money()).paid).toBe(7500);

  await stripe.deliver(stripe.failRefund(id));
  const failed = { text: expect.stringMatching(/refund of \$25 failed/) };
  expect(await money()).toMatchObject({ paid: 10000, decisions: [failed] });

  const dispute = { id: 'dp_1', payment_intent, amount: 10000, created };
  await stripe.deliver(stripe.event('charge.dispute.funds_withdrawn', dispute));
  expect(await money()).toMatchObject({
    paid: 0,
    decisions: [failed, { text: expect.stringMatching(/dispute/) }],
  });
  await stripe.deliver(stripe.event('charge.dispute.funds_reinstated', dispute));
  expect(await money()).toMatchObject({ paid: 10000, decisions: [failed] });
});
