import { slugOf } from '../../shared/content.ts';
import { today } from '../calendar/clock.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { exportClient } from './client-export.ts';
import { clientFile, findClients, requireClient } from './clients.ts';
import { eraseClient } from './erase.ts';
import { monthsOf } from './months.ts';
import { sendBookings, sendPayments } from './spreadsheets.ts';
import { whatNeedsHer } from './today.ts';

export function recordRoutes(route: Route, context: Context): void {
  route('GET /api/admin/today', () => whatNeedsHer(context));

  route('GET /api/admin/months', ({ input: { year = parseInt(today(context)) } }) => ({
    year,
    months: monthsOf(context, year),
  }));

  route('GET /api/admin/bookings.csv', ({ response }) => sendBookings(context, response));
  route('GET /api/admin/payments.csv', ({ response }) => sendPayments(context, response));

  route('GET /api/admin/clients', ({ input }) => findClients(context, input.q, input.page));
  route('GET /api/admin/client', ({ input }) =>
    clientFile(context, requireClient(context, input.key)),
  );

  route('GET /api/admin/client/export', ({ input, response }) => {
    const client = requireClient(context, input.key);
    response
      .attachment(`${slugOf(client.name) || 'client'}.json`)
      .send(exportClient(context, client));
  });

  route('POST /api/admin/client/erase', ({ input }) => {
    eraseClient(context, input.key, input.typedName);
    return {};
  });
}
