import type { Call, Params } from './api.ts';

export function splitCall(call: string): { method: string; path: string } {
  const [method = '', path = ''] = call.split(' ');
  return { method, path };
}

/** The address of an entry of the contract, with its parameters and query filled in. */
export function addressOf<C extends Call>(call: C, params?: Params<C>, query: object = {}): string {
  const values: Record<string, string> = params ?? {};
  const path = splitCall(call).path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(values[name] ?? ''),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
