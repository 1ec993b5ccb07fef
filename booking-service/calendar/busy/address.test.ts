import { expect, test } from 'vitest';
import { feedAddress, ipOf, isPublicAddress } from './address.ts';

test.each([
  ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
  ...['224.0.0.1', '::', '::1', 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '::7f00:1'],
  ...['64:ff9b::a00:1', '2002:a00:1::'],
])('%s is not on the open internet', (ip) => {
  expect(isPublicAddress(ip)).toBe(false);
});

test.each(['142.250.1.1', '172.32.0.1', '2607:f8b0::1'])('%s is public', (ip) => {
  expect(isPublicAddress(ip)).toBe(true);
});

test.each(['2130706433', '0x7f.1', '127.1'])('the host %s is seen to be loopback', (host) => {
  expect(ipOf(feedAddress(`http://${host}/a.ics`))).toBe('127.0.0.1');
});

test.each([
  'webcal://example.com/a%40b/basic.ics',
  'WEBCALS://Example.com/a%40b/basic.ics',
  '  <https://example.com/a%40b/basic.ics#top>\n',
  'example.com/a%40b/basic.ics',
])('%j is the same address as the clean form', (pasted) => {
  expect(feedAddress(pasted).href).toBe('https://example.com/a%40b/basic.ics');
});

test.each(['file:///a.ics', 'ftp://example.com/a.ics', 'my calendar', 'https://a:b@example.com/'])(
  '%s is refused with advice',
  (pasted) => {
    expect(() => feedAddress(pasted)).toThrow(/begins with https|no name or password/);
  },
);
