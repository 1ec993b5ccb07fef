import { globSync, readFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const LOWER_BY = 5;
const LOWEST = os.constants.priority.PRIORITY_LOW;

/**
 * Lets the thread that answers visitors go ahead of those that decode photos. On Linux each thread
 * has a priority of its own, and libvips starts and ends its threads as it needs them.
 */
export function putVisitorsFirst(): void {
  for (const file of globSync('/proc/self/task/*/comm')) {
    try {
      if (!readFileSync(file, 'utf8').startsWith('libvips')) continue;
      const thread = Number(path.basename(path.dirname(file)));
      os.setPriority(thread, Math.min(os.getPriority() + LOWER_BY, LOWEST));
    } catch {
      // The thread has ended, or a sandbox forbids it. Either way the service works as well.
    }
  }
}
