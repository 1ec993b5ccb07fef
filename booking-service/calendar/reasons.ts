import { countOf } from '../../shared/amounts.ts';
import { AppError } from '../../shared/errors.ts';
import { isConflict, type Day, type HeldSession, type Obstacle } from '../../shared/schedule.ts';
import { formatDate, formatTime } from '../../shared/time.ts';
import type { Verdict } from './diary.ts';

function longDate(date: string): string {
  return formatDate(date, { dateStyle: 'long' });
}

/** Every kind of conflict reads alike, so a visitor learns only that the time is not free. */
export function tellVisitor(obstacle: Obstacle, day: Day): string {
  switch (obstacle.rule) {
    case 'grid':
      return 'Please choose a :00 or :30 time.';
    case 'past':
      return 'Please pick a future time.';
    case 'notice':
      return `Please pick a time more than ${countOf(day.rules.noticeHours, 'hour')} from now.`;
    case 'horizon':
      return `Bookings are open through ${longDate(day.lastDate)}.`;
    case 'closed':
      return 'No sessions are offered on that day.';
    case 'hours':
      return `Outside hours (${day.hours.map(({ open, close }) => `${open}–${close}`).join(', ')})`;
    default:
      return 'Conflicts with another session';
  }
}

export function tellOwner(obstacle: Obstacle, day: Day): string {
  const named = ({ name, reference, date, time }: HeldSession): string =>
    `${name}, ${date === day.date ? '' : `${formatDate(date)} `}${formatTime(time)} (${reference})`;

  switch (obstacle.rule) {
    case 'grid':
      return 'Not on :00 or :30';
    case 'past':
      return 'In the past';
    case 'notice':
      return `Inside your minimum notice of ${countOf(day.rules.noticeHours, 'hour')}`;
    case 'horizon':
      return `Past your horizon, ${longDate(day.lastDate)}`;
    case 'closed':
      return day.note ? `Day off: ${day.note}` : 'Day off';
    case 'hours':
      return tellVisitor(obstacle, day);
    case 'full':
      return `Your daily cap of ${day.rules.dailyCap} is reached`;
    case 'busy':
      return `Busy in your calendar: ${obstacle.label}`;
    case 'session':
      return `Conflicts with another session: ${named(obstacle.other)}`;
    case 'drive':
      return `No time for the ${obstacle.minutes}-minute drive: ${named(obstacle.other)}`;
  }
}

export function refuseVisitor({ day, obstacles: [first] }: Verdict): void {
  if (!first) return;
  throw new AppError(isConflict(first) ? 'conflict' : 'invalid', tellVisitor(first, day), 'time');
}

/** Names every rule, so that by overriding one she never overrides another unawares. */
export function brokenRules({ day, obstacles }: Verdict): string {
  return obstacles.map((obstacle) => `${tellOwner(obstacle, day)}.`).join(' ');
}
