import express from 'express';
import Stripe from 'stripe';
import { serveOnLoopback } from './loopback.ts';

const KEY = 'sk_test_standin';
const WEBHOOK_SECRET = 'whsec_standin';

const refusal = (message, status = 400) => ({
  status,
  body: { error: { type: 'invalid_request_error', message } },
});

/**
 * Stripe's API and payment page on loopback. Give `env` to a service, and `attach` that service.
 * What happens at Stripe returns its events, and a test delivers them when and how it likes.
 */
export async function startStripe() {
  let service;
  let serial = 0;
  const sessions = new Map();
  const refunds = new Map();
  const answers = new Map();
  const seconds = () => Math.floor(service.context.now() / 1000);

  const event = (type, object) => ({
    id: `evt_${++serial}`,
    object: 'event',
    type,
    created: seconds(),
    data: { object: structuredClone(object) },
  });

  function find(id) {
    const session = sessions.get(id);
    if (session?.status === 'open' && session.expires_at <= seconds()) session.status = 'expired';
    return session;
  }

  function createSession(given) {
    const lifetime = given.expires_at - seconds();
    const [{ price_data, quantity }] = given.line_items;
    if (given.payment_method_types) return refusal('Unknown parameter: payment_method_types');
    if (given.mode !== 'payment' || !given.success_url) return refusal('Missing required param.');
    if (lifetime < 1800 || lifetime > 86400) return refusal('expires_at is out of range.');
    if (!/^\d+$/.test(price_data.unit_amount) || price_data.unit_amount < 50)
      return refusal('Invalid amount.');

    const id = `cs_test_${++serial}`;
    sessions.set(id, {
      ...given,
      id,
      object: 'checkout.session',
      url: `${url}/pay/${id}`,
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      currency: price_data.currency,
      amount_total: price_data.unit_amount * quantity,
      expires_at: Number(given.expires_at),
    });
    return { body: sessions.get(id) };
  }

  function expireSession(id) {
    if (find(id)?.status !== 'open') return refusal('Only open sessions can be expired.');
    return { body: Object.assign(find(id), { status: 'expired' }) };
  }

  const refundsOf = (intent) =>
    [...refunds.values()].filter((refund) => refund.payment_intent === intent);

  function createRefund({ payment_intent, amount }) {
    const session = [...sessions.values()].find((one) => one.payment_intent === payment_intent);
    const standing = refundsOf(payment_intent).filter(({ status }) => status !== 'failed');
    const left = standing.reduce((rest, refund) => rest - refund.amount, session.amount_total);
    if (amount > left) return refusal('Refund amount is greater than unrefunded amount on charge.');
    const id = `re_${++serial}`;
    refunds.set(id, {
      id,
      payment_intent,
      amount: Number(amount),
      status: 'succeeded',
      created: seconds(),
    });
    return { body: refunds.get(id) };
  }

  const api = (act) => (request, response) => {
    if (stripe.mode === 'down') return response.status(500).json({ error: { type: 'api_error' } });
    const key = request.get('idempotency-key');
    const params = JSON.stringify(request.body);
    const earlier = answers.get(key);

    let answer;
    if (request.get('authorization') !== `Bearer ${KEY}`) {
      answer = refusal(`Invalid API Key provided: ${request.get('authorization')}`, 401);
    } else if (earlier) {
      answer =
        earlier.params === params ? earlier.answer : refusal('This key had other parameters.');
    } else {
      answer = act(request);
      if (key) answers.set(key, { params, answer: structuredClone(answer) });
    }
    // Hanging is the worst case: the work is done, and nobody is told.
    if (stripe.mode !== 'hanging') response.status(answer.status ?? 200).json(answer.body);
  };

  const app = express().use(express.urlencoded({ extended: true }));
  app.post(
    '/v1/checkout/sessions',
    api(({ body }) => createSession(body)),
  );
  app.get(
    '/v1/checkout/sessions/:id',
    api(({ params }) =>
      find(params.id) ? { body: find(params.id) } : refusal('No such session.', 404),
    ),
  );
  app.post(
    '/v1/checkout/sessions/:id/expire',
    api(({ params }) => expireSession(params.id)),
  );
  app.post(
    '/v1/refunds',
    api(({ body }) => createRefund(body)),
  );
  app.get(
    '/v1/refunds',
    api(({ query }) => ({
      body: { object: 'list', has_more: false, data: refundsOf(query.payment_intent) },
    })),
  );

  app.get('/pay/:id', ({ params }, response) => {
    const { amount_total, cancel_url } = find(params.id);
    response.send(`<title>Checkout</title><a href="${cancel_url}">Back</a>
      <form method="post"><button>Charge ${amount_total} cents</button></form>`);
  });
  app.post('/pay/:id', ({ params }, response) => {
    stripe.undelivered.push(stripe.pay(params.id));
    response.redirect(303, find(params.id).success_url);
  });

  const { url, stop } = await serveOnLoopback(app);

  const stripe = {
    env: { STRIPE_SECRET_KEY: KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_BASE_URL: url },
    /** 'up', 'down' or 'hanging'. */
    mode: 'up',
    /** The events of payments made in a browser. */
    undelivered: [],
    refunds,
    event,
    attach: (attached) => void (service = attached),
    /** By its id or its address. */
    session: (name) => find(name.split('/').at(-1)),

    /** A card pays at once. With `delayed`, a bank debit begins, which `clear` or `bounce` ends. */
    pay(name, { delayed = false } = {}) {
      const session = stripe.session(name);
      if (session.status !== 'open') throw new Error(`This checkout is ${session.status}.`);
      Object.assign(session, {
        status: 'complete',
        payment_status: delayed ? 'unpaid' : 'paid',
        payment_intent: `pi_${++serial}`,
      });
      return event('checkout.session.completed', session);
    },
    clear(name) {
      const session = Object.assign(stripe.session(name), { payment_status: 'paid' });
      return event('checkout.session.async_payment_succeeded', session);
    },
    bounce: (name) => event('checkout.session.async_payment_failed', stripe.session(name)),
    /** As from Stripe's own dashboard. */
    refund(name, amount) {
      const { body } = createRefund({
        payment_intent: stripe.session(name).payment_intent,
        amount,
      });
      return event('refund.created', body);
    },
    failRefund: (id) =>
      event('refund.failed', Object.assign(refunds.get(id), { status: 'failed' })),

    async deliver(delivered, { secret = WEBHOOK_SECRET, age = 0 } = {}) {
      const payload = JSON.stringify(delivered, null, 2);
      const signature = Stripe.webhooks.generateTestHeaderString({
        payload,
        secret,
        timestamp: seconds() - age,
      });
      const response = await fetch(`${service.url}/api/webhooks/stripe`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'stripe-signature': signature },
        body: payload,
      });
      await response.arrayBuffer();
      return response.status;
    },
    stop,
  };
  return stripe;
}
