import { onTestFinished } from 'vitest';
import { startTestService } from './service.ts';

/** A service that lasts for one test. */
export async function testService(options?) {
  const service = await startTestService(options);
  onTestFinished(() => service.stop());
  return service;
}
