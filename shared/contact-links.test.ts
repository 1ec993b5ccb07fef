import { expect, test } from 'vitest';
import { mailtoLink, telLink } from './contact-links.ts';

test('no part of an address is read as a header of the mail', () => {
  expect(mailtoLink('maya@example.com')).toBe('mailto:maya@example.com');
  expect(mailtoLink('oak&ash?bcc=x@example.com')).toBe('mailto:oak%26ash%3Fbcc%3Dx@example.com');
});

test('one number is dialed, and an extension or a second number is not run into it', () => {
  expect(telLink('+1 (919) 555-0142')).toBe('tel:+19195550142');
  expect(telLink('919 555 0142 ext. 7')).toBeUndefined();
  expect(telLink('919 555 0142 or 919 555 0100')).toBeUndefined();
});
