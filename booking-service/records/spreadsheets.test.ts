import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { paymentService } from '../testing/payments.ts';

const READ = `
import csv, io, json, sys
print(json.dumps(list(csv.DictReader(io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8-sig', newline='')))))
`;

async function download(owner, name) {
  const response = await owner.request(`/api/admin/${name}.csv`);
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  const input = Buffer.from(await response.arrayBuffer());
  expect([...input.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return JSON.parse(execFileSync('python3', ['-c', READ], { input, encoding: 'utf8' }));
}

test('with nothing to export, a spreadsheet still has its headings', async () => {
  const { owner } = await paymentService();
  expect(await download(owner, 'bookings')).toEqual([]);
  expect((await owner.get('/api/admin/payments.csv')).body).toMatch(/^Date,Receipt,.*\r\n$/);
});

test('what people typed stays text, and sums stay numbers', async () => {
  const { owner, payable, refund } = await paymentService();
  const notes = 'Zoë said "hi", twice;\n=2+2 李';
  const { record, money } = await payable({
    name: '=HYPERLINK("x")',
    phone: '+1 919 555 0142',
    notes,
  });
  await record('100.50', { note: '@once' });
  await refund((await money()).ledger[0], '0.25');

  expect(await download(owner, 'bookings')).toMatchObject([
    {
      Name: `'=HYPERLINK("x")`,
      Phone: "'+1 919 555 0142",
      Notes: notes,
      Total: '400',
      Paid: '100.25',
      Balance: '299.75',
    },
  ]);
  expect(await download(owner, 'payments')).toMatchObject([
    { Kind: 'Payment', Amount: '100.5', Note: "'@once" },
    { Kind: 'Refund', Amount: '-0.25' },
  ]);
});

test('payments outlive a deleted booking, and so does one that was still on its way', async () => {
  const { stripe, owner, payable, refund } = await paymentService();
  const { booking, admin, record, checkout, setStatus } = await payable({ name: 'Gone Early' });
  await record('100');
  const late = stripe.pay(await checkout());
  await setStatus('canceled');
  expect((await owner.delete(admin)).status).toBe(200);
  await stripe.deliver(late);

  const payer = { Name: 'Gone Early', Email: booking.email, Service: 'Portraits' };
  expect(await download(owner, 'payments')).toMatchObject([
    { ...payer, Amount: '100' },
    { ...payer, Amount: '300' },
  ]);
  const decisions = async () => (await owner.get('/api/admin/today')).body.decisions;
  const [decision] = await decisions();
  expect(decision).toMatchObject({ reference: booking.reference, hasBooking: false, cents: 30000 });
  await refund(decision.payment, '300');
  expect(await decisions()).toEqual([]);
});
