import { createSetupLink } from '../../booking-service/access/owner.ts';
import { startService, type Service } from '../../booking-service/main.ts';
import { readConfig } from '../../booking-service/platform/config.ts';

export async function start(): Promise<void> {
  const service = await startService(readConfig(process.env));
  stopOnSignal(service);

  console.log(`\nLongleaf is running at ${service.url}`);
  const setupLink = createSetupLink(service.context);
  if (setupLink) console.log(`Create your sign-in with this one-time link: ${setupLink}`);
}

export function stopOnSignal(service: Service): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, async () => {
      await service.stop();
      process.exit(0);
    });
  }
}
