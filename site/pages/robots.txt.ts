import type { APIRoute } from 'astro';

// Private pages are not listed: a crawler has to fetch a page to read its noindex.
export const GET: APIRoute = ({ site }) =>
  new Response(`User-agent: *\nDisallow: /api/\n\nSitemap: ${new URL('/sitemap.xml', site)}\n`);
