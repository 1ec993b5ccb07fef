// For .astro files alone. Publishing names the snapshot to build from in CONTENT_FILE.
import { readFileSync } from 'node:fs';
import type { Content } from '../shared/content.ts';

const file = process.env.CONTENT_FILE;
if (!file) throw new Error('The service builds this site. Run `npm start` or `npm run dev`.');

export const content: Content = JSON.parse(readFileSync(file, 'utf8'));
