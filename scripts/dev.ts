// The real service on a port of its own, behind Astro's development server.
import fs from 'node:fs';
import path from 'node:path';
import { dev } from 'astro';
import { createSetupLink } from '../booking-service/access/owner.ts';
import { astroPress, type Press } from '../booking-service/content/publishing/press.ts';
import { currentContent } from '../booking-service/content/snapshot.ts';
import { startService } from '../booking-service/main.ts';
import { readConfig } from '../booking-service/platform/config.ts';
import { localUrl } from '../booking-service/platform/context.ts';
import { loadEnvFile } from '../booking-service/platform/env-file.ts';
import { AppError } from '../shared/errors.ts';
import { stopOnSignal } from './commands/start.ts';

async function develop(): Promise<void> {
  loadEnvFile();
  const config = readConfig({ ...process.env, NODE_ENV: 'development' });
  const siteUrl = localUrl(config.HOST, config.PORT);
  const contentFile = path.join(config.DATA_DIR, 'site/dev-content.json');
  Object.assign(process.env, { CONTENT_FILE: contentFile, TIME_ZONE: config.TIME_ZONE });

  /** Publishing only rewrites the snapshot, and Astro renders each page when it is asked for. */
  const press: Press = {
    ...astroPress,
    version: async () => 'development',
    async build({ content }) {
      fs.writeFileSync(contentFile, JSON.stringify(content));
      return [];
    },
  };
  const service = await startService({ ...config, PORT: 0, SITE_URL: siteUrl }, Date.now, press);
  fs.writeFileSync(contentFile, JSON.stringify(currentContent(service.context)));
  stopOnSignal(service);

  await dev({
    site: siteUrl,
    server: { host: config.HOST, port: config.PORT },
    vite: {
      server: { strictPort: true, proxy: { '^/(api|pictures)/': service.url } },
      plugins: [
        {
          name: 'longleaf',
          configureServer({ middlewares, environments }) {
            middlewares.use((request, _response, next) => {
              if (request.url?.startsWith('/admin/')) request.url = '/admin';
              next();
            });
            fs.watch(contentFile, () => {
              for (const { name, moduleGraph, hot } of Object.values(environments)) {
                if (name === 'client') continue;
                moduleGraph.invalidateAll();
                hot.send({ type: 'full-reload' });
              }
            });
          },
        },
      ],
    },
  });

  const setupLink = createSetupLink(service.context);
  if (setupLink) console.log(`Create your sign-in with this one-time link: ${setupLink}`);
}

await develop().catch((error: unknown) => {
  console.error(error instanceof AppError ? error.message : error);
  process.exit(1);
});
