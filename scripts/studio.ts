// `npm run studio` starts the Studio. `npm run studio -- ARGS` runs any other Sanity command.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { readConfig, type Config } from '../booking-service/platform/config.ts';
import { loadEnvFile } from '../booking-service/platform/env-file.ts';
import { messageOf } from '../shared/errors.ts';
import { sanity } from './studio/sanity-cli.ts';

const NO_PROJECT = `No Sanity project is set, so your site is edited at /admin and needs no Studio.

To edit it in Sanity Studio instead:
  1. Create a project at https://www.sanity.io/manage, with a dataset named production.
  2. Add SANITY_PROJECT_ID=<its id> to the file .env.
  3. Copy your words and pictures across:
       npm run longleaf -- export
       npm run studio -- login
       npm run studio -- dataset import longleaf-export --dataset production
  4. Restart Longleaf, and run npm run studio again.

docs/sanity.md has the rest.`;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function settings(): Config {
  try {
    loadEnvFile();
    return readConfig(process.env);
  } catch (error) {
    stop(messageOf(error));
  }
}

const { SANITY_PROJECT_ID, SANITY_DATASET } = settings();
const project = { projectId: SANITY_PROJECT_ID ?? stop(NO_PROJECT), dataset: SANITY_DATASET };

// Sanity runs in studio/, but a path was typed from here.
const args = process.argv
  .slice(2)
  .map((arg, index) => (index > 0 && existsSync(arg) ? path.resolve(arg) : arg));
process.exitCode = sanity(project, ...(args.length > 0 ? args : ['dev'])) ? 0 : 1;
