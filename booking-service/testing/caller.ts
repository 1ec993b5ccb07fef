import { parseSetCookie } from 'cookie';

let visitors = 0;

/** One person's HTTP client: her own cookies, and her own address as a proxy would report it. */
export function createCaller(baseUrl: () => string) {
  visitors += 1;
  const ip = `198.18.${visitors >> 8}.${visitors & 255}`;
  const cookies = new Map();
  const cookie = () => [...cookies].map(([name, value]) => `${name}=${value}`).join('; ');

  /** A plain fetch, with her cookies. */
  async function request(path, options = {}) {
    const response = await fetch(new URL(path, baseUrl()), {
      redirect: 'manual',
      ...options,
      headers: { cookie: cookie(), 'x-forwarded-for': ip, ...options.headers },
    });
    for (const { name, value } of response.headers
      .getSetCookie()
      .map((line) => parseSetCookie(line))) {
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return response;
  }

  const json = (method) => async (path, body?) => {
    const response = await request(path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  };

  return {
    request,
    cookie,
    get: json('GET'),
    post: json('POST'),
    put: json('PUT'),
    patch: json('PATCH'),
    delete: json('DELETE'),
  };
}
