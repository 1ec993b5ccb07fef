import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AppError, messageOf } from '../shared/errors.ts';
import { MINUTE, SECOND } from '../shared/time.ts';
import { createApp, features } from './app.ts';
import { setPress, type Press } from './content/publishing/press.ts';
import type { Config } from './platform/config.ts';
import { localUrl, openContext, type Clock, type Context } from './platform/context.ts';
import { lockDataFolder } from './platform/data-folder.ts';
import { startJobs, type JobRunner } from './platform/job-runner.ts';
import { requireMediaInPlace } from './upkeep/move-media.ts';

/** How long requests under way get to finish at shutdown. */
const GRACE = 5 * SECOND;

export interface Service {
  context: Context;
  jobs: JobRunner;
  /** Where it listens, which behind a proxy differs from the site's address. */
  url: string;
  stop(): Promise<void>;
}

export async function startService(config: Config, now?: Clock, press?: Press): Promise<Service> {
  // The port is taken first, so that a clash is reported before any slow work.
  const server = await listen(config);
  const held = new DisposableStack();
  try {
    held.use(lockDataFolder(config));
    const { port } = server.address() as AddressInfo;
    const context = openContext({ ...config, PORT: port }, now);
    if (press) setPress(context, press);
    held.defer(() => context.db.connection.close());
    requireMediaInPlace(context);
    for (const feature of features) await feature.start?.(context);

    const jobs = startJobs(context, Object.assign({}, ...features.map((feature) => feature.jobs)));
    server.removeAllListeners('request').on('request', createApp(context));

    let stopping: Promise<void> | undefined;
    const stop = async (): Promise<void> => {
      await Promise.all([close(server), jobs.stop()]);
      for (const feature of features) await feature.stop?.(context);
      held.dispose();
    };
    return { context, jobs, url: localUrl(config.HOST, port), stop: () => (stopping ??= stop()) };
  } catch (error) {
    await close(server);
    held.dispose();
    throw error;
  }
}

async function listen({ HOST, PORT }: Config): Promise<Server> {
  const server = createServer({
    headersTimeout: 20 * SECOND,
    connectionsCheckingInterval: 2 * SECOND,
    keepAliveTimeout: 65 * SECOND,
  });
  server.setTimeout(2 * MINUTE);
  server.on('request', (_request, response) => {
    response.writeHead(503, { 'Retry-After': 2, Refresh: 2 }).end('Longleaf is starting.');
  });
  try {
    await once(server.listen(PORT, HOST), 'listening');
    return server;
  } catch (error) {
    throw new AppError(
      'invalid',
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `PORT: ${PORT} is already in use. Stop the other program, or set PORT to another number.`
        : `HOST, PORT: cannot listen on ${HOST}:${PORT} (${messageOf(error)}).`,
    );
  }
}

async function close(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(deadline);
}
