import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { deleteInquiry, listInquiries, markAnswered, takeInquiry } from './inquiries.ts';
import { canSend, dismissMail, listMail, retryMail } from './outbox.ts';

const PAGE_SIZE = 25;

/** One row more than a page, to learn whether another page follows. */
function rowsOf(page: number): { limit: number; offset: number } {
  return { limit: PAGE_SIZE + 1, offset: (page - 1) * PAGE_SIZE };
}

export function mailRoutes(route: Route, context: Context): void {
  route('POST /api/inquiries', ({ input, visitor }) => {
    takeInquiry(context, input, visitor());
    return {};
  });

  route('GET /api/admin/inquiries', ({ input }) => {
    const rows = listInquiries(context, rowsOf(input.page));
    return { inquiries: rows.slice(0, PAGE_SIZE), hasMore: rows.length > PAGE_SIZE };
  });

  route('PATCH /api/admin/inquiries/:id', ({ params, input }) => {
    markAnswered(context, params.id, input.answered);
    return {};
  });

  route('DELETE /api/admin/inquiries/:id', ({ params }) => {
    deleteInquiry(context, params.id);
    return {};
  });

  route('GET /api/admin/mail', ({ input }) => {
    const rows = listMail(context, { reference: input.reference, ...rowsOf(input.page) });
    return {
      messages: rows.slice(0, PAGE_SIZE),
      hasMore: rows.length > PAGE_SIZE,
      canSend: canSend(context),
    };
  });

  route('POST /api/admin/mail/:id/retry', ({ params }) => {
    retryMail(context, Number(params.id));
    return {};
  });

  route('POST /api/admin/mail/:id/dismiss', ({ params }) => {
    dismissMail(context, Number(params.id));
    return {};
  });
}
