import os from 'node:os';
import { Argument, program } from 'commander';
import { HEADING, Skipped } from './figures.ts';
import { admin } from './rows/admin.ts';
import { firstPhoto, lightbox } from './rows/gallery.ts';
import { browsing, queue } from './rows/interactions.ts';
import { paint, scores, scripts } from './rows/pages.ts';
import { publish } from './rows/publish.ts';
import { manifest, preview, slots } from './rows/requests.ts';
import { formats, shoot } from './rows/shoot.ts';
import { backup, calendars, importing, s3, start, uploads } from './rows/upkeep.ts';
import { busy, zip } from './rows/zip.ts';
import { held } from './workspace.ts';

type Rows = Record<string, () => Promise<void>>;

const CORE: Rows = {
  shoot,
  preview,
  manifest,
  slots,
  zip,
  busy,
  publish,
  'first-photo': firstPhoto,
  lightbox,
  paint,
  scripts,
  lighthouse: scores,
};
const WIDE: Rows = {
  admin,
  browsing,
  queue,
  formats,
  uploads,
  calendars,
  backup,
  import: importing,
  s3,
  start,
};
const ROWS = { ...CORE, ...WIDE };
const GROUPS: Record<string, Rows> = { core: CORE, wide: WIDE };

const { processedArgs } = program
  .name('npm run bench --')
  .description('Measures the real service beside baselines. Exits 1 if a figure misses its Must.')
  .addArgument(
    new Argument('[rows...]', 'what to measure')
      .choices(Object.keys({ ...GROUPS, ...ROWS }))
      .default(Object.keys(GROUPS)),
  )
  .parse();
const names = (processedArgs[0] as string[]).flatMap((name) =>
  Object.keys(GROUPS[name] ?? { [name]: true }),
);

process.once('SIGINT', () => void held.disposeAsync().finally(() => process.exit(130)));
console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.version}`);
console.log(HEADING);
for (const name of names) {
  console.log(`[${name}]`);
  try {
    await ROWS[name]?.();
  } catch (error) {
    console.error(error instanceof Skipped ? `Skipped: ${error.message}.` : error);
    if (!(error instanceof Skipped)) process.exitCode = 1;
  }
}
await held.disposeAsync();
