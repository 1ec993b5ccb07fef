import type { z } from 'zod';
import { accessApi } from './api/access.ts';
import { bookingsApi } from './api/bookings.ts';
import { busyFeedsApi } from './api/busy-feeds.ts';
import { calendarApi } from './api/calendar.ts';
import { contentApi } from './api/content.ts';
import { depositsApi } from './api/deposits.ts';
import { galleriesApi } from './api/galleries.ts';
import { mailApi } from './api/mail.ts';
import { photosApi } from './api/photos.ts';
import { recordsApi } from './api/records.ts';
import { sanityApi } from './api/sanity.ts';
import { upkeepApi } from './api/upkeep.ts';

/** The one contract. The browser imports only its types, so no schema is shipped to it. */
export const api = {
  ...galleriesApi,
  ...calendarApi,
  ...accessApi,
  ...recordsApi,
  ...bookingsApi,
  ...busyFeedsApi,
  ...contentApi,
  ...sanityApi,
  ...depositsApi,
  ...mailApi,
  ...photosApi,
  ...upkeepApi,
};

export type Api = typeof api;
export type Call = keyof Api;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type Params<C extends Call> = Record<ParamNames<C>, string>;

/** What a caller sends. */
export type Input<C extends Call> = Api[C] extends { input: infer S } ? z.input<S> : undefined;
/** What the handler receives. */
export type ParsedInput<C extends Call> = Api[C] extends { input: infer S }
  ? z.output<S>
  : undefined;
export type Output<C extends Call> = Api[C]['output'] extends z.ZodType
  ? z.output<Api[C]['output']>
  : unknown;
