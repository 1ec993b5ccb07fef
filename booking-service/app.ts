import express, { type Express } from 'express';
import helmet from 'helmet';
import { access } from './access/feature.ts';
import { requireLevel } from './access/sessions.ts';
import { bookings } from './bookings/feature.ts';
import { busyFeeds } from './calendar/busy/feature.ts';
import { calendar } from './calendar/feature.ts';
import { content } from './content/feature.ts';
import { sanity } from './content/sanity/feature.ts';
import { deposits } from './deposits/feature.ts';
import { galleries } from './galleries/feature.ts';
import { mail } from './mail/feature.ts';
import { photos } from './photos/feature.ts';
import type { Context } from './platform/context.ts';
import type { Feature } from './platform/feature.ts';
import { answerErrors } from './platform/http-errors.ts';
import { serveContract } from './platform/http.ts';
import { records } from './records/feature.ts';
import { upkeep } from './upkeep/feature.ts';

export const features: Feature[] = [
  access,
  content,
  sanity,
  mail,
  calendar,
  busyFeeds,
  bookings,
  deposits,
  photos,
  galleries,
  records,
  upkeep,
];

export function createApp(context: Context): Express {
  const app = express();
  app.set('trust proxy', context.config.TRUST_PROXY);
  app.set('etag', false);

  app.use(
    helmet({
      // Each page carries the rest of its policy, with the hashes of its own scripts.
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: helmet.contentSecurityPolicy.dangerouslyDisableDefaultSrc,
          baseUri: ["'none'"],
          objectSrc: ["'none'"],
          frameAncestors: ["'none'"],
        },
      },
      referrerPolicy: { policy: 'strict-origin' },
      strictTransportSecurity: context.siteUrl.startsWith('https:') && { includeSubDomains: false },
    }),
  );

  serveContract(app, context, requireLevel, (route) => {
    for (const feature of features) feature.routes?.(route, context);
  });
  for (const feature of features) if (feature.pages) app.use(feature.pages(context));
  app.use(answerErrors(context));
  return app;
}
