import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { MINUTE } from '../../../shared/time.ts';
import { feedError, MAX_BUSY_TIMES, type Reading } from './reading.ts';
import type { Window } from './series.ts';

const TIMEOUT = MINUTE;
const HEAP_MEGABYTES = 384;
const SCRIPT = path.join(import.meta.dirname, 'reader-process.ts');

/**
 * The busy times of a calendar. It is parsed in a process of its own, which can run in the studio's
 * zone, never holds up a visitor, and can be stopped whatever a recurrence rule asks of it.
 */
export async function readBusyTimes(
  calendar: string,
  { from, to, timeZone }: Window,
  signal?: AbortSignal,
  { timeout = TIMEOUT, heapMegabytes = HEAP_MEGABYTES } = {},
): Promise<Reading> {
  requireWholeCalendar(calendar.trim());

  const args = [
    `--max-old-space-size=${heapMegabytes}`,
    SCRIPT,
    String(from),
    String(to),
    timeZone,
  ];
  const options = { signal, timeout, maxBuffer: 64 * 1024 * 1024 };
  const running = promisify(execFile)(process.execPath, args, options);
  // A process that dies early breaks the pipe; its exit is what gets reported.
  running.child.stdin?.on('error', () => {}).end(calendar);
  const { stdout } = await running.catch(() => {
    signal?.throwIfAborted();
    throw feedError('The calendar is too complicated to read.');
  });

  const reading = JSON.parse(stdout) as Reading;
  if (reading.times.length <= MAX_BUSY_TIMES) return reading;
  throw feedError(
    `The calendar has more than ${MAX_BUSY_TIMES.toLocaleString('en-US')} busy times.`,
  );
}

/** Anything less than a whole calendar would read as free time. */
function requireWholeCalendar(text: string): void {
  if (!/^BEGIN:VCALENDAR/i.test(text)) {
    throw feedError(
      text.startsWith('<')
        ? 'The address gave a web page, such as a sign-in page, and not a calendar. Use the iCal (ICS) address.'
        : 'The address did not give a calendar. Use the iCal (ICS) address.',
    );
  }
  if (!/END:VCALENDAR(?![^]*BEGIN:)/i.test(text.slice(-1000))) {
    throw feedError('The calendar arrived cut short.');
  }
}
