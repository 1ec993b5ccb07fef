import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import { AppError } from '../../shared/errors.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import {
  areOwnersCredentials,
  browserMark,
  ownerEmail,
  setCredentials,
  setUpOwner,
} from './owner.ts';
import { sameSecret } from './passwords.ts';
import { endSession, isOwner, markBrowser, markOn, startSession } from './sessions.ts';

/** The token that skips sign-in, offered only in development and only to this machine. */
function devToken({ config }: Context, request: Request): string | undefined {
  const peer = request.socket.remoteAddress;
  const isLocal = peer && ipaddr.process(peer).range() === 'loopback';
  const isDirect = !request.headers['x-forwarded-for'] && config.TRUST_PROXY === 0;
  return config.NODE_ENV === 'development' && isLocal && isDirect
    ? config.DEV_ADMIN_TOKEN
    : undefined;
}

export function accessRoutes(route: Route, context: Context): void {
  route('GET /api/health', () => ({ ok: true }));

  route('GET /api/admin/session', ({ request, response }) => {
    const isSignedIn = isOwner(context, request);
    if (isSignedIn) markBrowser(context, response, browserMark(context));
    return {
      email: isSignedIn ? (ownerEmail(context) ?? 'Dev bypass') : null,
      timeZone: context.config.TIME_ZONE,
      needsSetup: ownerEmail(context) === null,
      devBypass: devToken(context, request) !== undefined,
    };
  });

  route('POST /api/admin/setup', async ({ input, response }) => {
    await setUpOwner(context, input);
    startSession(context, response, 'owner');
    return {};
  });

  route('POST /api/admin/login', async ({ input, visitor, request, response }) => {
    const asker = { visitor: visitor(), mark: markOn(request) };
    if (!(await areOwnersCredentials(context, input, asker))) {
      throw new AppError('wrong-key', 'Invalid email or password.');
    }
    startSession(context, response, 'owner');
    return {};
  });

  route('POST /api/admin/dev-bypass', ({ input, request, response }) => {
    const token = devToken(context, request);
    if (!token) {
      throw new AppError('forbidden', 'Dev bypass is disabled. Set DEV_ADMIN_TOKEN to enable.');
    }
    if (!sameSecret(input.token, token)) {
      throw new AppError('wrong-key', 'Invalid dev bypass token.', 'token');
    }
    startSession(context, response, 'owner');
    return {};
  });

  route('POST /api/admin/logout', ({ request, response }) => {
    endSession(context, request, response);
    return {};
  });

  route('PUT /api/admin/password', async ({ input, visitor, request, response }) => {
    const email = ownerEmail(context) ?? '';
    const asker = { visitor: visitor(), mark: markOn(request) };
    if (!(await areOwnersCredentials(context, { email, password: input.current }, asker))) {
      throw new AppError('invalid', 'That is not your current password.', 'current');
    }
    await setCredentials(context, { email, password: input.password });
    startSession(context, response, 'owner');
    return {};
  });
}
