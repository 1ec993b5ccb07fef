import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { MINUTE } from '../../../shared/time.ts';
import { filesIn, storeBuild } from './files.ts';
import type { BuildOrder } from './press.ts';

const ROOT = path.join(import.meta.dirname, '../../..');
const BUILD_TIMEOUT = 10 * MINUTE;
const SCRATCH_PREFIX = 'longleaf-build-';
const require = createRequire(path.join(ROOT, 'package.json'));

/** Every file that a build reads, packages aside. */
async function sourceFiles(): Promise<string[]> {
  const files = ['astro.config.mjs', 'package.json', 'package-lock.json', 'tsconfig.json'];
  for (const folder of ['site', 'shared']) {
    const names = await filesIn(path.join(ROOT, folder));
    files.push(...names.map((name) => `${folder}/${name}`));
  }
  return files
    .filter((file) => !/^site\/e2e\/|\.test\.ts$/.test(file) && existsSync(path.join(ROOT, file)))
    .sort();
}

async function hashCode(): Promise<string> {
  const hash = createHash('sha256');
  for (const file of await sourceFiles()) {
    hash.update(file).update(await fs.readFile(path.join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

let version: Promise<string> | undefined;

export function codeVersion(): Promise<string> {
  return (version ??= hashCode());
}

/**
 * Astro writes into the project it builds, and Tailwind passes over one that is in node_modules.
 * So each build gets a copy, nested under a link to each node_modules that the real one can see.
 */
async function copyProject(scratch: string): Promise<string> {
  const packageFolders = (require.resolve.paths('astro') ?? []).filter(
    (folder) => path.basename(folder) === 'node_modules' && existsSync(folder),
  );
  let project = scratch;
  for (const folder of packageFolders.toReversed()) {
    project = path.join(project, 'project');
    await fs.mkdir(project);
    await fs.symlink(folder, path.join(project, 'node_modules'), 'junction');
  }
  const files = await sourceFiles();
  for (const folder of new Set(files.map((file) => path.dirname(file)))) {
    await fs.mkdir(path.join(project, folder), { recursive: true });
  }
  await Promise.all(
    files.map((file) => fs.copyFile(path.join(ROOT, file), path.join(project, file))),
  );
  return project;
}

async function runAstro(project: string, order: BuildOrder, timeout: number): Promise<void> {
  const contentFile = path.join(project, '../content.json');
  await fs.writeFile(contentFile, JSON.stringify(order.content));

  try {
    await promisify(execFile)(
      process.execPath,
      [path.join(import.meta.dirname, 'astro-child.mjs')],
      {
        cwd: project,
        signal: order.signal,
        timeout,
        maxBuffer: Infinity,
        // The service's own settings hold keys, which no page should be able to read.
        env: {
          NODE_ENV: 'production',
          ASTRO_TELEMETRY_DISABLED: '1',
          // Astro asks for a home folder, and a container's user may have none.
          HOME: project,
          SITE_URL: order.siteUrl,
          CONTENT_FILE: contentFile,
          TIME_ZONE: order.timeZone,
        },
      },
    );
  } catch (cause) {
    const { stderr = '', signal } = cause as { stderr?: string; signal?: string };
    const said = stripVTControlCharacters(stderr).replaceAll(`${project}/`, '').trim();
    const reason = signal ? `It was stopped (${signal}): memory or time ran out.` : said;
    throw new Error(`The site could not be built. ${reason.slice(0, 1000)}`, { cause });
  }
}

/** A service that is killed in the middle of a build leaves its copy behind. */
async function clearAbandonedCopies(): Promise<void> {
  for await (const name of fs.glob(`${SCRATCH_PREFIX}*`, { cwd: os.tmpdir() })) {
    const folder = path.join(os.tmpdir(), name);
    const found = await fs.lstat(folder).catch(() => undefined);
    const isOurs = found !== undefined && found.uid === (process.getuid?.() ?? found.uid);
    if (isOurs && found.mtimeMs < Date.now() - 2 * BUILD_TIMEOUT) {
      await fs.rm(folder, { recursive: true, force: true });
    }
  }
}

export async function buildWithAstro(
  order: BuildOrder,
  timeout = BUILD_TIMEOUT,
): Promise<string[]> {
  await clearAbandonedCopies();
  await using scratch = await fs.mkdtempDisposable(path.join(os.tmpdir(), SCRATCH_PREFIX));
  const project = await copyProject(await fs.realpath(scratch.path));
  await runAstro(project, order, timeout);
  return await storeBuild(path.join(project, 'dist'), order);
}
