import type { Context } from '../../platform/context.ts';
import type { Route } from '../../platform/http.ts';
import { addFeed, listFeeds, removeFeed, requireFeed } from './feeds.ts';
import { refreshFeed } from './import.ts';

export function busyFeedRoutes(route: Route, context: Context): void {
  route('GET /api/admin/busy-feeds', () => ({ feeds: listFeeds(context) }));

  route('POST /api/admin/busy-feeds', async ({ input }) => {
    await addFeed(context, input.name, input.url);
    return {};
  });

  route('POST /api/admin/busy-feeds/:id/refresh', async ({ params }) => {
    await refreshFeed(context, requireFeed(context, params.id));
    return {};
  });

  route('DELETE /api/admin/busy-feeds/:id', ({ params }) => {
    removeFeed(context, params.id);
    return {};
  });
}
