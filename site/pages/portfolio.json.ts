import type { APIRoute } from 'astro';
import { content } from '../content.ts';
import { indexOfPages, portfolioPages } from '../features/portfolio/pages.ts';

export const GET: APIRoute = () => Response.json(indexOfPages(portfolioPages(content)));
