import http from 'node:http';
import { serveOnLoopback } from './loopback.ts';

/** A reverse proxy on loopback that limits a request's size, and can hold uploads back or go down. */
export async function startProxy(target, { limit }) {
  const proxy = {
    limit,
    isDown: false,
    /** Chunks from this offset on are left unanswered. */
    holdFrom: Infinity,
    held: 0,
    /** Bytes of the chunks that were passed on. */
    passed: 0,
  };

  const server = await serveOnLoopback((request, response) => {
    const { method, headers } = request;
    const length = Number(headers['content-length'] ?? 0);
    if (proxy.isDown) return request.destroy();
    if (length > proxy.limit) {
      return request.resume().on('end', () => response.writeHead(413).end('<h1>Too large</h1>'));
    }
    if (method === 'PATCH' && Number(headers['upload-offset']) >= proxy.holdFrom) {
      proxy.held += 1;
      response.on('close', () => (proxy.held -= 1));
      return request.resume();
    }
    if (method === 'PATCH') proxy.passed += length;

    const onward = http.request(target + request.url, { method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on('error', () =>
      response.headersSent ? response.destroy() : response.writeHead(502).end(),
    );
    request.on('error', () => onward.destroy()).pipe(onward);
  });
  return Object.assign(proxy, server);
}
