import type { Content } from '../../shared/content.ts';
import { AppError } from '../../shared/errors.ts';
import { perContext, type Context } from '../platform/context.ts';

/** The site that is live. */
export interface Publication {
  content: Content;
  edition: string;
  release: string;
  bundles: string[];
  publishedAt: number;
}

type Row = Omit<Publication, 'content' | 'bundles'> & { content: string; bundles: string };

const cache = perContext((): { live?: Publication } => ({}));

export function getPublication(context: Context): Publication | undefined {
  const cached = cache(context);
  if (cached.live) return cached.live;
  const row = context.db.get<Row>(
    'SELECT content, edition, release, bundles, published_at AS publishedAt FROM publication',
  );
  cached.live = row && {
    ...row,
    content: JSON.parse(row.content),
    bundles: JSON.parse(row.bundles),
  };
  return cached.live;
}

export function requirePublication(context: Context): Publication {
  const live = getPublication(context);
  if (!live) throw new AppError('unavailable', 'There is no site yet. Start Longleaf once first.');
  return live;
}

/** What visitors see now. It is the same object until the next publish, and is not to be changed. */
export function currentContent(context: Context): Content {
  return requirePublication(context).content;
}

/** The one write that switches both the pages and the prices that bookings copy. */
export function goLive(context: Context, next: Publication): void {
  context.db.run(
    `INSERT OR REPLACE INTO publication (id, content, edition, release, bundles, published_at)
     VALUES (1, @content, @edition, @release, @bundles, @publishedAt)`,
    { ...next, content: JSON.stringify(next.content), bundles: JSON.stringify(next.bundles) },
  );
  cache(context).live = next;
}
