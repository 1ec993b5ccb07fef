import { runChecks } from '../../booking-service/upkeep/checks.ts';
import { openExistingSite } from './site-data.ts';

export async function doctor(): Promise<void> {
  const checks = await runChecks(openExistingSite());
  for (const { name, state, finding, mend } of checks) {
    console.log(`${state.padEnd(8)} ${name}: ${finding}`);
    if (mend) console.log(`${''.padEnd(8)} ${mend}`);
  }
  process.exitCode = checks.some(({ state }) => state === 'problem') ? 1 : 0;
}
