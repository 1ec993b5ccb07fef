import fs from 'node:fs/promises';
import path from 'node:path';
import { AppError } from '../../shared/errors.ts';
import { DAY } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';

/** How long an upload that nobody is sending waits to be resumed. */
export const UPLOAD_LIFETIME = 2 * DAY;

/** Holds each unfinished upload as two files: ID, and ID.json. */
export function uploadFolder({ config }: Context): string {
  return path.join(config.DATA_DIR, 'uploads');
}

/** Keeps room for bookings, and for the copy without a location that stands beside an upload. */
export async function requireRoom({ config }: Context, bytes: number): Promise<void> {
  const { bavail, bsize } = await fs.statfs(config.DATA_DIR);
  if (bavail * bsize - 2 * bytes >= config.MIN_FREE_DISK_MB * 1024 * 1024) return;
  throw new AppError(
    'disk-full',
    'The server’s disk is nearly full. Remove old photos or add space, then try again.',
  );
}

/** Marks an upload as still wanted. Its time is kept on the .json, which the store never takes in. */
export async function touchUpload(context: Context, id: string): Promise<void> {
  const now = new Date(context.now());
  await fs.utimes(path.join(uploadFolder(context), `${id}.json`), now, now).catch(() => undefined);
}

export async function removeUpload(context: Context, id: string): Promise<void> {
  for (const name of [id, `${id}.json`]) {
    await fs.rm(path.join(uploadFolder(context), name), { force: true });
  }
}

export async function expireUploads(context: Context): Promise<void> {
  const folder = uploadFolder(context);
  await fs.mkdir(folder, { recursive: true });
  const ids = new Set((await fs.readdir(folder)).map((name) => path.basename(name, '.json')));
  for (const id of ids) {
    const file = path.join(folder, id);
    const touched = await fs
      .stat(`${file}.json`)
      .catch(() => fs.stat(file))
      .catch(() => undefined);
    if (touched && touched.mtimeMs < context.now() - UPLOAD_LIFETIME)
      await removeUpload(context, id);
  }
}
