import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startService } from '../../booking-service/main.ts';
import { readConfig } from '../../booking-service/platform/config.ts';
import { randomCode } from '../../booking-service/platform/random.ts';
import { fillWithSamples } from '../demo/sample-business.ts';
import { signIn } from '../owner-client.ts';
import { stopOnSignal } from './start.ts';

export async function demo(): Promise<void> {
  const folder = fs.mkdtempDisposableSync(path.join(os.tmpdir(), 'longleaf-demo-'));
  process.on('exit', () => folder.remove());
  const credentials = { email: 'demo@example.com', password: randomCode(16).toLowerCase() };

  // None of the real settings but the address, so that a demo can send, charge and back up nothing.
  const { PORT, HOST } = process.env;
  const config = readConfig({
    PORT,
    HOST,
    DATA_DIR: folder.path,
    LOG_LEVEL: 'warn',
    ADMIN_EMAIL: credentials.email,
    ADMIN_PASSWORD: credentials.password,
  });
  console.log('Building a sample site…');
  const service = await startService(config);
  stopOnSignal(service);

  const owner = await signIn(service.url, credentials);
  const { delivered, confirmed } = await fillWithSamples(owner, service);
  const linkTo = async (reference: string): Promise<string> =>
    (await owner.call('GET /api/admin/bookings/:reference', undefined, { reference })).keys
      .clientLink;

  console.log(`
The demo is running at ${service.url}

  Admin                ${service.url}/admin
  Sign in as           ${credentials.email} / ${credentials.password}
  A delivered gallery  ${await linkTo(delivered)}
  A deposit to pay     ${await linkTo(confirmed)}

Everything in it is thrown away when you stop it with Ctrl+C.`);
}
