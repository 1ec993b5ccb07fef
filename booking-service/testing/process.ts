import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createCaller } from './caller.ts';

const CLI = path.join(import.meta.dirname, '../../scripts/cli.ts');

/** The `longleaf` command as a real process, with only the settings given. */
export function spawnLongleaf(
  args,
  settings,
  { command = [process.execPath, CLI], cwd = undefined } = {},
) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0', ...settings },
    // Its own group, so that a kill takes its site build and ExifTool too, as a power cut would.
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));

  return {
    pid: child.pid,
    ended,
    output: () => output,
    /** Resolves with the first group of `pattern`, once it has been printed. */
    async printed(pattern) {
      while (!pattern.test(output)) {
        const hasEnded = await Promise.race([once(child.stdout, 'data').then(() => false), ended]);
        if (hasEnded && !pattern.test(output)) throw new Error(`Longleaf ended:\n${output}`);
      }
      return pattern.exec(output)[1];
    },
    stop(signal = 'SIGTERM') {
      if (child.exitCode === null && child.signalCode === null) {
        process.kill(signal === 'SIGKILL' ? -child.pid : child.pid, signal);
      }
      return ended;
    },
  };
}

/** Starts the service, and resolves once it has printed its address. */
export async function startLongleaf(settings, { args = ['start'], ...options } = {}) {
  const running = spawnLongleaf(args, settings, options);
  const url = await running.printed(/running at (\S+)\n/);
  return { ...running, url, visitor: () => createCaller(() => url) };
}
