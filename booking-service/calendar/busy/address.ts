import ipaddr from 'ipaddr.js';
import { feedError } from './reading.ts';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** False for this machine, its networks, and every other range that is not the open internet. */
export function isPublicAddress(ip: string): boolean {
  const address = ipaddr.process(ip);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** The IP address in a URL, if it has one in place of a name. */
export function ipOf(url: URL): string | undefined {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) ? host : undefined;
}

/** The address to fetch, from what the owner pasted. */
export function feedAddress(pasted: string): URL {
  const bare = pasted.trim().replace(/^[<"“']+|[>"”']+$/g, '');
  const whole = /^[a-z]+:(?!\d)/i.test(bare) ? bare : `https://${bare}`;
  const url = URL.parse(whole.replace(/^webcals?:/i, 'https:'));
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw feedError('Paste an address that begins with https:// or webcal://.');
  }
  if (url.username || url.password) {
    throw feedError('Use the calendar’s own sharing address, with no name or password in it.');
  }
  // webcal: names no transport. A server at home has no certificate; any other must have one.
  const ip = ipOf(url);
  const isAtHome = ip ? !isPublicAddress(ip) : url.hostname === 'localhost';
  if (isAtHome && /^webcal:/i.test(whole)) url.protocol = 'http:';
  url.hash = '';
  return url;
}
