export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A time on the studio's clock: `date` is YYYY-MM-DD and `time` is HH:MM. */
export interface WallTime {
  date: string;
  time: string;
}

const formatters = new Map<string, Intl.DateTimeFormat>();

/** Making a formatter costs far more than using one. */
function formatter(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options);
  const made = formatters.get(key) ?? new Intl.DateTimeFormat('en-US', options);
  formatters.set(key, made);
  return made;
}

/** "Sat, Nov 13" by default, whatever the zone of the machine. */
export function formatDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: 'short', month: 'short', day: 'numeric' },
): string {
  return formatter({ ...parts, timeZone: 'UTC' }).format(new Date(`${date}T00:00Z`));
}

/** "4:00 PM" for "16:00". */
export function formatTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}:${time.slice(3, 5)} ${hour % 24 < 12 ? 'AM' : 'PM'}`;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }));
  } catch {
    return false;
  }
}

/** "ET" for America/New_York. */
export function zoneLabel(timeZone: string): string {
  const parts = formatter({ timeZone, timeZoneName: 'shortGeneric' }).formatToParts(0);
  return parts.find((part) => part.type === 'timeZoneName')?.value ?? timeZone;
}

/** "Sat, Nov 13 · 4:00 PM ET". */
export function formatWhen({ date, time }: WallTime, timeZone: string): string {
  return `${formatDate(date)} · ${formatTime(time)} ${zoneLabel(timeZone)}`;
}

/** What the clocks in a zone show at an instant. */
export function wallTimeAt(instant: number, timeZone: string): WallTime {
  const digits = '2-digit';
  const parts = formatter({
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: digits,
    day: digits,
    hour: digits,
    minute: digits,
  }).formatToParts(instant);
  const at = Object.fromEntries(parts.map((part) => [part.type, part.value]));
  return { date: `${at.year}-${at.month}-${at.day}`, time: `${at.hour}:${at.minute}` };
}

/** An instant as `formatWhen` gives it, on the clocks of a zone. */
export function formatInstant(instant: number, timeZone: string): string {
  return formatWhen(wallTimeAt(instant, timeZone), timeZone);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** Every date from `from` to `to`, both included. */
export function datesBetween(from: string, to: string): string[] {
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  return Array.from({ length }, (_, index) => addDays(from, index));
}

/** 0 for Sunday. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}

/** The first day of the month that is `months` after the month of `date`. */
export function monthStart(date: string, months = 0): string {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

export function monthEnd(date: string): string {
  return addDays(monthStart(date, 1), -1);
}

/** 570 for "09:30". */
export function minuteOfDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

/** "09:30" for 570. */
export function timeOfDay(minute: number): string {
  const parts = [Math.floor(minute / 60), minute % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}
