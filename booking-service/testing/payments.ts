import { onTestFinished } from 'vitest';
import { book } from './bookings.ts';
import { setContent } from './content.ts';
import { visit } from './galleries.ts';
import { startStripe } from './stripe.ts';
import { testService } from './vitest.ts';

/** A service where portraits cost $400, so that the deposit is $100. */
export async function paymentService({ cards = true, env = {} } = {}) {
  const stripe = await startStripe();
  const service = await testService({ env: { ...(cards && stripe.env), ...env } });
  onTestFinished(stripe.stop);
  stripe.attach(service);
  await setContent(service, { services: { portraits: { priceCents: 40000 } } });
  const owner = await service.owner();

  /** A confirmed booking whose client has accepted the terms, and what each side can do about it. */
  async function payable({ accepted = true, ...overrides } = {}) {
    const booking = await book(service, { status: 'confirmed', ...overrides });
    const client = await visit(service, booking.clientLink);
    const portal = `/api/visits/${booking.id}`;
    const admin = `/api/admin/bookings/${booking.reference}`;

    const sees = async () => (await client.get(`${portal}/payments`)).body;
    const accept = async (name = booking.name) =>
      client.post(`${portal}/agreement`, { name, version: (await sees()).terms.version });
    const askToPay = async (cents?) =>
      client.post(`${portal}/checkout`, { cents: cents ?? (await sees()).due?.cents ?? 0 });
    if (accepted) await accept();

    return {
      booking,
      client,
      portal,
      admin,
      sees,
      accept,
      askToPay,
      checkout: async () => (await askToPay()).body.url,
      money: async () => (await owner.get(`${admin}/money`)).body,
      setStatus: (status) => owner.patch(admin, { status }),
      record: (amount, more = {}) =>
        owner.post(`${admin}/payments`, { amount, method: 'venmo', ...more }),
      quote: (changes) =>
        owner.put(`${admin}/quote`, {
          price: '400',
          travelFee: '0',
          taxPercent: '0',
          depositPercent: '25',
          ...changes,
        }),
    };
  }

  const refund = (payment, amount, requestId = crypto.randomUUID()) =>
    owner.post(`/api/admin/payments/${payment.id}/refund`, { amount, requestId });
  const settle = (decision) => owner.post(`/api/admin/decisions/${decision.id}/settle`);

  return { service, stripe, owner, payable, refund, settle };
}
