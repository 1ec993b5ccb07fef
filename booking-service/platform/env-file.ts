import fs from 'node:fs';
import { parseEnv } from 'node:util';
import { AppError } from '../../shared/errors.ts';

/** A # starts a comment even in the middle of a word, which would cut a password short in silence. */
const CUT_SHORT = /^\s*(?:export )?(\w+) *= *[^"'`\s#][^\n#]*(?<!\s)#/m;

/**
 * Adds the settings in `.env` that the environment does not have. Not process.loadEnvFile, which
 * loses the first setting of a file that begins with a byte order mark.
 */
export function loadEnvFile(file = '.env', env: NodeJS.ProcessEnv = process.env): void {
  if (!fs.existsSync(file)) return;
  const text = new TextDecoder().decode(fs.readFileSync(file)).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new AppError('invalid', `${file}: please save it as UTF-8.`);
  const cut = CUT_SHORT.exec(text)?.[1];
  if (cut) throw new AppError('invalid', `${cut}: has a # in ${file}, so put its value in quotes.`);
  for (const [name, value] of Object.entries(parseEnv(text))) env[name] ??= value;
}
