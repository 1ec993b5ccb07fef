import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paymentService } from '../testing/payments.ts';

const action = fc.constantFrom(
  ...['open', 'card', 'card', 'debit', 'bounce', 'refund', 'failRefund', 'venmo'],
  ...['requote', 'cancel', 'confirm', 'deliver', 'deliver', 'jobs'],
);
const step = fc.record({ action, pick: fc.nat(999) });

test('the ledger ends true however events repeat, lag and cross with her own changes', async () => {
  const { service, stripe, payable } = await paymentService();

  const story = fc.asyncProperty(
    fc.array(step, { minLength: 12, maxLength: 30 }),
    fc.array(fc.nat(), { minLength: 60, maxLength: 60 }),
    async (steps, places) => {
      const { checkout, record, quote, setStatus, money } = await payable();
      const events = [];
      const checkouts = [];
      const charges = [];
      const refunds = [];
      let inHand = 0;

      async function open() {
        const url = await checkout();
        if (url && !checkouts.includes(url)) checkouts.push(url);
        const payable = checkouts.filter((one) => stripe.session(one).status === 'open');
        if (url) expect(payable.filter((one) => one !== url)).toEqual([]);
        return payable[0];
      }

      async function pay(how) {
        const url = await open();
        if (!url) return;
        events.push(stripe.pay(url, { delayed: how !== 'card' }));
        if (how === 'bounce') return events.push(stripe.bounce(url));
        if (how === 'debit') events.push(stripe.clear(url));
        charges.push({ url, left: stripe.session(url).amount_total });
        inHand += stripe.session(url).amount_total;
      }

      const actions = {
        open,
        card: () => pay('card'),
        debit: () => pay('debit'),
        bounce: () => pay('bounce'),
        refund(pick) {
          const charge = charges[pick % charges.length];
          if (!charge?.left) return;
          const cents = Math.min(charge.left, (pick + 1) * 20);
          events.push(stripe.refund(charge.url, cents));
          refunds.push({ id: events.at(-1).data.object.id, cents, charge });
          charge.left -= cents;
          inHand -= cents;
        },
        failRefund() {
          const refund = refunds.pop();
          if (!refund) return;
          events.push(stripe.failRefund(refund.id));
          refund.charge.left += refund.cents;
          inHand += refund.cents;
        },
        async venmo(pick) {
          await record(String(1 + (pick % 150)));
          inHand += (1 + (pick % 150)) * 100;
        },
        requote: (pick) => quote({ price: String(50 + pick), taxPercent: '7.25' }),
        cancel: () => setStatus('canceled'),
        confirm: () => setStatus('confirmed'),
        deliver: (pick) => events.length > 0 && stripe.deliver(events[pick % events.length]),
        jobs: () => service.settle(),
      };
      for (const { action, pick } of steps) await actions[action](pick);

      const disordered = events.map((event, index) => ({ event, place: places[index] }));
      for (const { event } of disordered.sort((a, b) => a.place - b.place)) {
        expect(await stripe.deliver(event)).toBe(200);
      }
      await service.settle();

      const {
        paid,
        ledger,
        status,
        quote: { sums },
        decisions,
        isProcessing,
        balance,
      } = await money();
      expect(paid).toBe(inHand);
      expect(isProcessing).toBe(false);
      expect(balance).toBe(status === 'canceled' ? 0 : Math.max(sums.total - inHand, 0));
      const byStripe = ledger.filter(
        ({ kind, method }) => kind === 'payment' && method === 'stripe',
      );
      expect(byStripe.map(({ refundable }) => refundable).sort()).toEqual(
        charges.map(({ left }) => left).sort(),
      );
      const surplus = inHand - (status === 'canceled' ? sums.deposit : sums.total);
      expect(decisions.reduce((sum, { cents }) => sum + cents, 0)).toBeGreaterThanOrEqual(surplus);
    },
  );
  await fc.assert(story, { numRuns: 40, endOnFailure: true });
}, 180_000);
