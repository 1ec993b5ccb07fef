import { addressOf, splitCall } from '../../shared/address.ts';
import type { Call, Input, Output, Params } from '../../shared/api.ts';
import { AppError, type ErrorBody } from '../../shared/errors.ts';

export type CallOptions<C extends Call> = ([keyof Params<C>] extends [never]
  ? { params?: undefined }
  : { params: Params<C> }) &
  (Input<C> extends undefined ? { input?: undefined } : { input: Input<C> }) & {
    signal?: AbortSignal;
  };

export type CallArguments<C extends Call> =
  object extends CallOptions<C> ? [options?: CallOptions<C>] : [options: CallOptions<C>];

const NO_ANSWER = 'We couldn’t reach the site. Check your connection and try again.';

/** Calls an entry of the contract. Every failure is an AppError with a message fit to show. */
export async function call<C extends Call>(
  name: C,
  ...[options]: CallArguments<C>
): Promise<Output<C>> {
  const { params, input, signal } = (options ?? {}) as {
    params?: Params<C>;
    input?: object;
    signal?: AbortSignal;
  };
  const { method } = splitCall(name);
  const hasBody = method !== 'GET' && input !== undefined;

  let body: unknown;
  try {
    const response = await fetch(addressOf(name, params, hasBody ? {} : input), {
      method,
      signal,
      ...(hasBody && {
        body: JSON.stringify(input),
        headers: { 'content-type': 'application/json' },
      }),
    });
    body = await response.json();
    if (response.ok) return body as Output<C>;
  } catch (error) {
    if (signal?.aborted) throw error;
  }
  const error = (body as Partial<ErrorBody> | undefined)?.error;
  throw new AppError(error?.code ?? 'offline', error?.message ?? NO_ANSWER, error?.field);
}
