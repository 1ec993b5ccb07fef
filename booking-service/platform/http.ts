import compression from 'compression';
import express, { type Express, type Request, type RequestHandler, type Response } from 'express';
import type { z } from 'zod';
import { splitCall } from '../../shared/address.ts';
import { api, type Call, type Output, type Params, type ParsedInput } from '../../shared/api.ts';
import type { Entry, Level } from '../../shared/api/entry.ts';
import { AppError } from '../../shared/errors.ts';
import type { Context } from './context.ts';
import { visitorAt } from './throttle.ts';

export const MAX_JSON_BYTES = 64 * 1024;
const MAX_SIGNED_BYTES = 1024 * 1024;

export interface Exchange<C extends Call> {
  params: Params<C>;
  input: ParsedInput<C>;
  /** The level that the caller proved, on a guarded entry. */
  level: Level | undefined;
  /** Stands for the caller's network address, in limits. */
  visitor(): string;
  /** On a `signed` entry, `request.body` holds the raw bytes. */
  request: Request;
  response: Response;
}

export type Route = <C extends Call>(
  call: C,
  handler: (exchange: Exchange<C>) => Output<C> | Promise<Output<C>>,
) => void;

/** Answers with the caller's level, or throws if it is less than `needed`. */
export type Guard = (context: Context, request: Request, needed: Level) => Level;

type Handler = (exchange: Exchange<never>) => unknown;

const compress = compression();

/** Serves each entry of the contract with the handler that `register` gives it. */
export function serveContract(
  app: Express,
  context: Context,
  guard: Guard,
  register: (route: Route) => void,
): void {
  const handlers = new Map<string, Handler>();
  register((call, handler) => void handlers.set(call, handler as Handler));

  const methodsByPath = new Map<string, string[]>();
  for (const [call, entry] of Object.entries<Entry>(api)) {
    const handler = handlers.get(call);
    if (!handler) throw new Error(`${call} is in the contract but has no handler.`);

    const { method, path } = splitCall(call);
    methodsByPath.set(path, [...(methodsByPath.get(path) ?? []), method]);
    app[method.toLowerCase() as 'get'](
      path,
      admit(context, entry, guard),
      ...bodyReaders(method, entry),
      answer(context, method, entry, handler),
    );
  }

  const wrongMethod = express.Router();
  for (const [path, methods] of methodsByPath) {
    wrongMethod.all(path, (request, response) => {
      response.set('Allow', methods.join(', '));
      throw new AppError('method-not-allowed', `This address does not take ${request.method}.`);
    });
  }
  app.use((request, response, next) => {
    if (!request.path.startsWith('/api/')) return next();
    const notFound = new AppError('not-found', 'No route matches this address.');
    wrongMethod(request, response, (error) => next(error ?? notFound));
  });
}

/** Decides before any of the body is read. */
function admit(context: Context, { access }: Entry, guard: Guard): RequestHandler {
  return (request, response, next) => {
    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Robots-Tag', 'noindex');
    if (access !== 'signed') {
      requireOwnOrigin(context, request);
      if (access !== 'public') response.locals.level = guard(context, request, access);
    }
    next();
  };
}

/** A browser names the page behind each write. Other programs name none, and hold no cookies. */
function requireOwnOrigin({ siteUrl }: Context, request: Request): void {
  const { origin, host } = request.headers;
  if (!origin || request.method === 'GET' || request.method === 'HEAD') return;
  // Anyone on her network can forge a page at the http twin of an https site.
  const isDowngraded = origin.replace(/^http:/, 'https:') === siteUrl;
  if (origin === siteUrl || (URL.parse(origin)?.host === host && !isDowngraded)) return;
  throw new AppError('forbidden', 'This request came from another site.');
}

function bodyReaders(method: string, entry: Entry): RequestHandler[] {
  const readers: RequestHandler[] = entry.output === 'raw' ? [] : [compress];
  if (method === 'GET') return readers;
  if (entry.access === 'signed') {
    readers.push(express.raw({ type: () => true, limit: MAX_SIGNED_BYTES }));
  } else if (entry.input) {
    readers.push(express.json({ type: () => true, limit: entry.maxBytes ?? MAX_JSON_BYTES }));
  }
  return readers;
}

function answer(context: Context, method: string, entry: Entry, handler: Handler): RequestHandler {
  return async (request, response) => {
    const given = (): unknown => (method === 'GET' ? request.query : (request.body ?? {}));
    const result = await handler({
      params: request.params as never,
      input: (entry.input && parseInput(entry.input, given())) as never,
      level: response.locals.level,
      visitor: () => visitorAt(context, request.ip),
      request,
      response,
    });
    if (entry.output === 'raw') return;
    response.status(entry.status ?? 200).json(entry.output.parse(result));
  };
}

/** A schema's own message is shown as it is; Zod's stock ones get the field's name in front. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const { data, error } = schema.safeParse(input);
  const issue = error?.issues[0];
  if (!issue) return data as T;

  const field = issue.path.join('.') || undefined;
  const isStock = /^(Invalid (input|option|string|ISO|URL|UUID)|Too (big|small):)/.test(
    issue.message,
  );
  throw new AppError(
    'invalid',
    isStock && field ? `${field}: ${issue.message}` : issue.message,
    field,
  );
}
