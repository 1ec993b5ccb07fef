import { SingleBar } from 'cli-progress';

/** A bar on a terminal, and a line every few seconds in a log. */
export async function withProgress<T>(
  title: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `${title} {bar} {value}/{total} files, {eta_formatted} left`,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  try {
    return await work((done, total) => (bar.isActive ? bar.update(done) : bar.start(total, done)));
  } finally {
    bar.stop();
  }
}
