import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.ts';

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

function isOnPath(command: string): boolean {
  return spawnSync('sh', ['-c', `command -v ${command}`]).status === 0;
}

/** Debian's names for the programs that the tests drive and this machine lacks. */
function missingPrograms(): string[] {
  const missing = ['unzip', 'perl', 'python3'].filter((name) => !isOnPath(name));
  return findChromium() ? missing : ['chromium', ...missing];
}

function installPrograms(): boolean {
  if (missingPrograms().length > 0 && process.getuid?.() === 0 && isOnPath('apt-get')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', ...missingPrograms());
  }
  const missing = missingPrograms().join(' ');
  if (missing) {
    console.error(`The tests need: ${missing}. On Debian: sudo apt-get install ${missing}`);
    console.error('To use a Chrome or Chromium that is not on PATH, set CHROMIUM_PATH.');
  }
  return !missing;
}

function tool(name: string, ...args: string[]): boolean {
  return run(`node_modules/.bin/${name}`, ...args);
}

function runS3Tests(): boolean {
  if (isOnPath('minio')) return run(process.execPath, 'scripts/s3-tests.ts');
  console.log('Skipped: put minio on PATH to run the photo and backup tests on S3 too.');
  return true;
}

const steps: Record<string, () => boolean> = {
  programs: installPrograms,
  format: () => tool('prettier', '--check', '.'),
  lint: () => tool('eslint', '--max-warnings', '0', '.'),
  types: () => tool('astro', 'check', '--minimumSeverity', 'warning'),
  unit: () => tool('vitest', 'run'),
  s3: runS3Tests,
  studio: () => run(process.execPath, 'scripts/studio/check.ts') && tool('tsc', '-p', 'studio'),
  browser: () => tool('playwright', 'test'),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(steps);
for (const name of chosen) {
  const step = steps[name];
  console.log(step ? `\n== ${name}` : `No step "${name}". Try: ${Object.keys(steps).join(', ')}.`);
  console.time(name);
  if (!step?.()) process.exit(1);
  console.timeEnd(name);
}
