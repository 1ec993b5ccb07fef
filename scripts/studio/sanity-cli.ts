import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { installPackages } from '../launcher/toolchain.mjs';

export const STUDIO = path.join(import.meta.dirname, '../../studio');

export interface Project {
  projectId: string;
  dataset: string;
}

/** Runs Sanity's command line in studio/, installing it first if need be. True if it succeeds. */
export function sanity({ projectId, dataset }: Project, ...args: string[]): boolean {
  installPackages(STUDIO);
  const env = {
    ...process.env,
    SANITY_STUDIO_PROJECT_ID: projectId,
    SANITY_STUDIO_DATASET: dataset,
    DO_NOT_TRACK: '1',
    NO_UPDATE_NOTIFIER: '1',
  };
  const command = path.join(STUDIO, 'node_modules/.bin/sanity');
  return spawnSync(command, args, { cwd: STUDIO, env, stdio: 'inherit' }).status === 0;
}
