import { text } from 'node:stream/consumers';
import { serveOnLoopback } from './loopback.ts';

const KEY = 're_stand_in';

/**
 * Resend on loopback. Each entry pushed to `faults` spoils one call: a refusal as
 * { status, name, headers }, 'hang', or 'lose-reply', which sends the message and then hangs up.
 */
export async function startResend() {
  const delivered = [];
  const faults = [];
  const remembered = new Map();

  const { url, stop } = await serveOnLoopback(async (request, response) => {
    const reply = (status, json, headers = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(json));
    const refuse = ({ status, name, headers }) =>
      reply(status, { statusCode: status, name, message: name.replaceAll('_', ' ') }, headers);

    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    stand.calls += 1;
    if (!request.headers['user-agent'] || request.headers.authorization !== `Bearer ${KEY}`) {
      return refuse({ status: 403, name: 'invalid_api_key' });
    }
    const fault = faults.shift();
    if (fault === 'hang') return;
    if (fault?.status) return refuse(fault);

    const key = request.headers['idempotency-key'];
    if (!key || !remembered.has(key)) {
      remembered.set(key, body);
      delivered.push(JSON.parse(body));
    } else if (remembered.get(key) !== body) {
      return refuse({ status: 409, name: 'invalid_idempotent_request' });
    }
    if (fault === 'lose-reply') return response.destroy();
    reply(200, { id: key });
  });

  const stand = {
    delivered,
    faults,
    calls: 0,
    env: {
      RESEND_API_KEY: KEY,
      RESEND_BASE_URL: url,
      MAIL_FROM: 'hello@photos.example',
    },
    /** What a day's passing does. */
    forgetKeys: () => remembered.clear(),
    stop,
  };
  return stand;
}
