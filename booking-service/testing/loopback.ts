import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves a request handler, or an Express app, on a free port. Stopping drops open connections. */
export async function serveOnLoopback(handler, ip = '127.0.0.1') {
  const server = createServer(handler);
  await once(server.listen(0, ip), 'listening');
  return {
    url: `http://${ip}:${server.address().port}`,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
