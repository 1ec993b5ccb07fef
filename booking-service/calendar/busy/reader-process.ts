// Takes a calendar on standard input and a window as its arguments, and prints a Reading.
import { text } from 'node:stream/consumers';
import { calendarName, readOccurrences } from './occurrences.ts';
import { MAX_BUSY_TIMES, type Reading } from './reading.ts';

const MAX_TITLE_LENGTH = 80;

const [from, to, timeZone = 'UTC'] = process.argv.slice(2);
process.env.TZ = timeZone;

function shorten(title: string): string {
  return title.slice(0, MAX_TITLE_LENGTH).replace(/\s+/g, ' ').toWellFormed();
}

const window = { from: Number(from), to: Number(to), timeZone };
const calendar = await text(process.stdin);
const reading: Reading = { name: shorten(calendarName(calendar)), times: [], unreadable: [] };
for (const found of readOccurrences(calendar, window)) {
  if ('unreadable' in found) reading.unreadable.push(shorten(found.unreadable) || 'Busy');
  else if (!found.isFree && found.status !== 'CANCELLED') {
    reading.times.push([found.start, found.end, shorten(found.title) || 'Busy']);
  }
  if (reading.times.length > MAX_BUSY_TIMES) break;
}
// Google lists the same events in a new order each time.
reading.times.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2].localeCompare(b[2]));
reading.unreadable.sort();
process.stdout.write(JSON.stringify(reading));
