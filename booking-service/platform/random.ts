import { randomBytes, randomInt } from 'node:crypto';

/** No 0, O, 1, I or L: these codes are read aloud and typed on phones. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

/** Just under five bits a character. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** 128 random bits and more. */
export function randomToken(): string {
  return randomCode(26);
}

/** A row's name in addresses and store keys. It opens nothing by itself. */
export function randomId(): string {
  return randomBytes(8).toString('hex');
}
