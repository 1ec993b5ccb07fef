import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts for one test. */
export function tempFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'longleaf-test-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
