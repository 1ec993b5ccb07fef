// Plain JavaScript with no dependencies: this runs on any Node from 20, before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const PINNED_NODE = '24.24.0';
const cache = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'longleaf',
);

function isNewEnough(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 16);
}

function succeeds(command, args, options = {}) {
  // Standard output is left to the command that the person asked for.
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options }).status === 0;
}

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** The `node` package fetches its binary in an install script, which npm wants allowed by name. */
function installNodeByNpm(folder) {
  const manifest = { dependencies: { node: PINNED_NODE }, allowScripts: { node: true } };
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  succeeds('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund']);
}

/** The system's Node if it is new enough, otherwise a private copy, installed on first use. */
function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;

  const conda = path.join(cache, 'node');
  const npm = path.join(cache, 'npm-node');
  const installed = () =>
    [path.join(conda, 'bin/node'), path.join(npm, 'node_modules/node/bin/node')].find(
      fs.existsSync,
    );

  if (!installed()) {
    console.error(`Longleaf needs Node 24.16 or later, and this is ${process.version}.`);
    console.error(`Installing a private copy in ${cache}. Your own Node is left as it is.`);
    const create = ['create', '-q', '-y', '-p', conda, '-c', 'conda-forge', 'nodejs>=24.16,<25'];
    if (!succeeds('micromamba', create)) installNodeByNpm(npm);
  }
  return (
    installed() ?? stop('Could not install Node. Install Node 24 from nodejs.org and try again.')
  );
}

/** Runs `npm ci` in a folder when its lock file has changed since the last time. */
export function installPackages(folder, env = process.env) {
  const lockFile = path.join(folder, 'package-lock.json');
  if (!fs.existsSync(lockFile)) return;

  const stamp = path.join(folder, 'node_modules/.installed-lock');
  const hash = createHash('sha256').update(fs.readFileSync(lockFile)).digest('hex');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === hash) return;

  console.error('Installing packages…');
  const args = [
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  if (!succeeds('npm', args, { cwd: folder, env })) {
    stop('Could not install the packages. Check your connection and try again.');
  }
  fs.writeFileSync(stamp, hash);
}

/** Runs one of the project's scripts on a suitable Node, and ends the way it ends. */
export function launch(script, args, nodeFlags = []) {
  const node = findNode();
  const env = {
    // glibc otherwise keeps the memory of every picture that was decoded or encoded.
    MALLOC_ARENA_MAX: '2',
    MALLOC_MMAP_THRESHOLD_: String(256 * 1024),
    MALLOC_TRIM_THRESHOLD_: String(2 * 1024 * 1024),
    NODE_COMPILE_CACHE: path.join(cache, 'compiled'),
    ...process.env,
    PATH: path.dirname(node) + path.delimiter + process.env.PATH,
    ASTRO_TELEMETRY_DISABLED: '1',
    DO_NOT_TRACK: '1',
  };
  installPackages(root, env);

  if (root.split(path.sep).includes('node_modules')) {
    // By way of the environment, so that the service's own child processes have it too.
    const loader = `--import=${import.meta.resolve('./strip-types.mjs')}`;
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --disable-warning=ExperimentalWarning ${loader}`;
  }
  const child = spawn(node, [...nodeFlags, path.join(root, script), ...args], {
    stdio: 'inherit',
    env,
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(code ?? 128 + os.constants.signals[signal]));
}
