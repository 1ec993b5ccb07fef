import type { ExifTool } from 'exiftool-vendored';
import { AppError } from '../../shared/errors.ts';
import { MINUTE } from '../../shared/time.ts';

let started: Promise<ExifTool> | undefined;

async function start(): Promise<ExifTool> {
  const { ExifTool } = await import('exiftool-vendored');
  const tool = new ExifTool({ maxProcs: 1, maxIdleMsPerProcess: MINUTE, useMWG: false });
  try {
    await tool.version();
    return tool;
  } catch (cause) {
    started = undefined;
    await tool.end();
    const message =
      'Locations cannot be removed, because ExifTool did not start. Install Perl on the server.';
    throw Object.assign(new AppError('unavailable', message), { cause });
  }
}

/** One Perl process, started by the first photo and ended after an idle minute. */
export function exiftool(): Promise<ExifTool> {
  return (started ??= start());
}
