import type { APIRoute } from 'astro';
import { offeredServices } from '../../shared/content.ts';
import { content } from '../content.ts';
import { portfolioPages } from '../features/portfolio/pages.ts';
import { aboutPlace, legalPlaces, servicePath } from '../layout/places.ts';

export const GET: APIRoute = ({ site }) => {
  const paths = [
    ...['/', '/booking', '/faq', '/contact'],
    ...offeredServices(content).map(servicePath),
    ...portfolioPages(content).map(({ path }) => path),
    ...[...aboutPlace(content), ...legalPlaces(content)].map(({ href }) => href),
  ];
  const entries = paths.map((path) => `<url><loc>${new URL(path, site)}</loc></url>`);
  return new Response(`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('\n')}
</urlset>
`);
};
