import { z } from 'zod';

/** The reply of an entry that has nothing to tell. */
export const done = z.object({});

/** Text as people type it: trimmed, with accents in one form. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize('NFC')
    .max(maxLength, `Please keep this to ${maxLength} characters.`);
}

const BAD_EMAIL = 'Please enter a valid email address.';

export const email = z
  .string(BAD_EMAIL)
  // Copying from a contact card brings invisible marks along.
  .overwrite((typed) => typed.replace(/\p{Cf}/gu, ''))
  .normalize('NFC')
  .trim()
  .toLowerCase()
  .max(254, BAD_EMAIL)
  .regex(/^[^\s\p{C}@<>(),;:"\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u, BAD_EMAIL);
