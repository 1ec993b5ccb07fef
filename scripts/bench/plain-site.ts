import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { freePort } from '../free-port.ts';
import { startServer } from './site.ts';
import { newFolder, shared } from './workspace.ts';

const folder = shared(newFolder);

export const plainServer = shared(async () =>
  startServer([path.join(import.meta.dirname, 'plain-server.ts')], {
    PORT: String(await freePort()),
    FOLDER: folder(),
  }),
);

/** Has the plain server serve a file, and answers with its address. `type` is such as "text/html". */
export async function servePlainly(type: string, data: string | Uint8Array): Promise<string> {
  const name = `${randomUUID()}.${path.basename(type)}`;
  await fs.writeFile(path.join(folder(), name), data);
  return `${(await plainServer()).url}/${name}`;
}
