import { splitCall } from '../../shared/address.ts';
import { api } from '../../shared/api.ts';

/** Every entry of the contract, with an entry for any method once for each that tus uses. */
export const entries = Object.entries(api).flatMap(([call, entry]) => {
  const { method, path } = splitCall(call);
  const methods = method === 'ALL' ? ['GET', 'POST', 'PATCH', 'DELETE'] : [method];
  return methods.map((each) => ({ ...entry, call, method: each, path }));
});

export function fillPath(path, valueOf) {
  return path.replace(/:(\w+)/g, (_, name) => valueOf(name));
}
