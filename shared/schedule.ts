import { driveMinutes, type Point } from './travel.ts';
import { HOUR, MINUTE, minuteOfDay, timeOfDay } from './time.ts';

export const SLOT_MINUTES = 30;
/** "00:00" to "23:30". */
export const STARTS = Array.from({ length: (24 * 60) / SLOT_MINUTES }, (_, slot) =>
  timeOfDay(slot * SLOT_MINUTES),
);
/** Two sessions never start this close together, however short they are. */
const CONFLICT_MINUTES = 90;
export const MAX_BUFFER_MINUTES = 4 * 60;
export const MAX_SESSION_MINUTES = 24 * 60;
/** Her own calendars are read this far ahead. */
export const MAX_HORIZON_DAYS = 1095;

/** HH:MM on the studio's clock. `close` may be "24:00". */
export interface Hours {
  open: string;
  close: string;
}

export interface Rules {
  /** Seven days, from Sunday. A day with no hours is closed. */
  weeklyHours: Hours[][];
  bufferMinutes: number;
  noticeHours: number;
  horizonDays: number;
  dailyCap: number | null;
}

export const MAX_HOURS_A_DAY = 4;
export const USUAL_HOURS: Hours = { open: '09:30', close: '21:30' };

export const DEFAULT_RULES: Rules = {
  weeklyHours: Array.from({ length: 7 }, () => [USUAL_HOURS]),
  bufferMinutes: 30,
  noticeHours: 0,
  horizonDays: 730,
  dailyCap: null,
};

/** Two instants, the second excluded. */
export interface Span {
  start: number;
  end: number;
}

/** A session that is asked for. With no place, it is at her home base. */
export interface Session extends Span {
  time: string;
  place: Point | null;
}

/** A pending or confirmed booking. */
export interface HeldSession extends Session {
  date: string;
  reference: string;
  name: string;
}

/** All that decides whether a time on one date is free. */
export interface Day {
  date: string;
  /** The midnight at which it ends. */
  end: number;
  rules: Rules;
  home: Point | null;
  /** The last date within the horizon. */
  lastDate: string;
  hours: (Hours & Span)[];
  /** Her note on a day off or on one-off hours. */
  note: string;
  /** How many sessions the date has, finished ones included. */
  sessionCount: number;
  /** From this date and those around it, since a long drive can cross midnight. */
  held: HeldSession[];
  busy: (Span & { label: string })[];
}

export type Obstacle =
  | { rule: 'grid' | 'past' | 'notice' | 'horizon' | 'closed' | 'hours' | 'full' }
  | { rule: 'session'; other: HeldSession }
  | { rule: 'drive'; other: HeldSession; minutes: number }
  | { rule: 'busy'; label: string };

/** Everything that stands in the way of a session, the plainest first. It is free if none does. */
export function whyUnavailable(day: Day, session: Session, now: number): Obstacle[] {
  const { rules, hours } = day;
  const { start, end } = session;
  const obstacles: Obstacle[] = [];

  if (minuteOfDay(session.time) % SLOT_MINUTES !== 0) obstacles.push({ rule: 'grid' });
  if (start <= now) obstacles.push({ rule: 'past' });
  else if (start <= now + rules.noticeHours * HOUR) obstacles.push({ rule: 'notice' });
  if (day.date > day.lastDate) obstacles.push({ rule: 'horizon' });

  if (hours.length === 0) obstacles.push({ rule: 'closed' });
  else if (!hours.some((open) => open.start <= start && end <= open.end)) {
    obstacles.push({ rule: 'hours' });
  }

  for (const other of day.held) {
    const clash = clashBetween(session, other, day);
    if (clash) obstacles.push(clash);
  }
  for (const busy of day.busy) {
    // No buffer reaches back over midnight, so an all-day event closes its own days alone.
    const buffer = busy.start < day.end ? rules.bufferMinutes * MINUTE : 0;
    if (busy.start - buffer < end && start < busy.end + buffer) {
      obstacles.push({ rule: 'busy', label: busy.label });
    }
  }
  if (day.sessionCount >= (rules.dailyCap ?? Infinity)) obstacles.push({ rule: 'full' });
  return obstacles;
}

/**
 * With a 30-minute buffer, an event from 10:00 to 12:00 leaves 12:30 free in the same place, and
 * 13:30 free an hour's drive away.
 */
function clashBetween(session: Session, other: HeldSession, day: Day): Obstacle | undefined {
  const gap = Math.max(other.start - session.end, session.start - other.end) / MINUTE;
  const spare = gap - day.rules.bufferMinutes;
  if (spare < 0 || Math.abs(session.start - other.start) <= CONFLICT_MINUTES * MINUTE) {
    return { rule: 'session', other };
  }
  const here = session.place ?? day.home;
  const there = other.place ?? day.home;
  const minutes = here && there && here !== there ? driveMinutes(here, there) : 0;
  return spare < minutes ? { rule: 'drive', other, minutes } : undefined;
}

/** Whether the time is wanted for something else, as opposed to outside her rules. */
export function isConflict({ rule }: Obstacle): boolean {
  return rule === 'session' || rule === 'drive' || rule === 'busy' || rule === 'full';
}
