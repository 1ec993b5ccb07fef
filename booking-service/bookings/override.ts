import { isLive, type Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { isConflict, type Obstacle } from '../../shared/schedule.ts';
import { judge } from '../calendar/diary.ts';
import { brokenRules } from '../calendar/reasons.ts';
import type { Context } from '../platform/context.ts';
import type { Draft } from './booking.ts';

const RULE_NAMES: Record<Obstacle['rule'], string> = {
  grid: 'half-hour starts',
  past: 'a time in the past',
  notice: 'minimum notice',
  horizon: 'the horizon',
  closed: 'a day off',
  hours: 'opening hours',
  full: 'the daily cap',
  busy: 'a busy calendar',
  session: 'another session',
  drive: 'drive time',
};

/** Answers with the rules that she has chosen to break, or "" if there are none. */
export function requireConsent(
  context: Context,
  booking: Draft & { id?: string },
  override: boolean,
  matters: (obstacle: Obstacle) => boolean,
): string {
  if (!isLive(booking.status)) return '';
  const { day, obstacles } = judge(context, booking);
  const broken = brokenRules({ day, obstacles: obstacles.filter(matters) });
  if (broken && !override) throw new AppError('conflict', broken, 'override');
  // The history outlives the other client's details, so it names no one else.
  return [...new Set(obstacles.filter(matters).map(({ rule }) => RULE_NAMES[rule]))].join(', ');
}

/** A move answers to every rule. Other changes answer only to those that they could newly break. */
export function couldBreak(before: Booking, after: Booking, obstacle: Obstacle): boolean {
  if (after.startAt !== before.startAt) return true;
  const isLonger = after.minutes > before.minutes;
  if (obstacle.rule === 'hours') return isLonger;
  if (obstacle.rule === 'full') return before.status === 'canceled';
  const isElsewhere = after.place?.label !== before.place?.label;
  return isConflict(obstacle) && (isLonger || isElsewhere || after.status !== before.status);
}
