import { Upload } from 'tus-js-client';
import { addressOf, splitCall } from '../shared/address.ts';
import type { Call, Input, Output, Params } from '../shared/api.ts';
import { AppError, type ErrorBody } from '../shared/errors.ts';

/** The owner's side of the API, for scripts that fill a site the way she would. */
export interface OwnerClient {
  cookie: string;
  call<C extends Call>(name: C, input?: Input<C>, params?: Params<C>): Promise<Output<C>>;
  upload(reference: string, filename: string, bytes: Buffer): Promise<void>;
}

export async function signIn(
  url: string,
  credentials: Input<'POST /api/admin/login'>,
): Promise<OwnerClient> {
  let cookie = '';

  async function send<C extends Call>(
    name: C,
    input?: Input<C>,
    params?: Params<C>,
  ): Promise<Response> {
    const { method } = splitCall(name);
    const isRead = method === 'GET';
    const response = await fetch(url + addressOf(name, params, isRead ? (input as object) : {}), {
      method,
      headers: { cookie },
      body: isRead ? undefined : JSON.stringify(input),
    });
    if (response.ok) return response;
    const { error } = (await response.json()) as ErrorBody;
    throw new AppError(error.code, `${name}: ${error.message}`);
  }

  const reply = await send('POST /api/admin/login', credentials);
  cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? '';
  return {
    cookie,
    call: async (name, input, params) => (await send(name, input, params)).json(),
    upload: (reference, filename, bytes) =>
      new Promise((resolve, reject) => {
        new Upload(bytes, {
          endpoint: `${url}/api/admin/uploads`,
          headers: { cookie },
          metadata: { reference, filename },
          onSuccess: () => resolve(),
          onError: reject,
        }).start();
      }),
  };
}
