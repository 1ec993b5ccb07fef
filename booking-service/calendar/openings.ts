import type { Output } from '../../shared/api.ts';
import type { Openings } from '../../shared/api/diary-fields.ts';
import { addDays, minuteOfDay, monthEnd, monthStart, type WallTime } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';
import { today } from './clock.ts';
import { judge, type Wanted } from './diary.ts';
import { freeDays, freeSlots, requireRange, type Range } from './free-times.ts';
import { lightOn } from './light.ts';
import { tellVisitor } from './reasons.ts';
import { lastBookableDate } from './schedule.ts';

const NEAREST_COUNT = 4;
const NEAREST_DAYS = 7;

/** All that a month's picker shows. */
export function openingsFor(context: Context, wanted: Wanted, given: Partial<Range>): Openings {
  const range = requireRange(context, given);
  return {
    timeZone: context.config.TIME_ZONE,
    today: today(context),
    lastDate: lastBookableDate(context),
    minutes: wanted.minutes,
    days: freeDays(context, wanted, range).map((day) => ({
      ...day,
      light: lightOn(context, day.date, wanted.place),
    })),
    nextOpening: firstSlots(context, wanted, addDays(range.to, 1))[0] ?? null,
  };
}

/** The free starts of the first month that has any, from a date on. */
function firstSlots(context: Context, wanted: Wanted, date: string): WallTime[] {
  const last = lastBookableDate(context);
  const first = today(context);
  for (let from = date > first ? date : first; from <= last; from = monthStart(from, 1)) {
    const slots = freeSlots(context, wanted, { from, to: monthEnd(from) });
    if (slots.length > 0) return slots;
  }
  return [];
}

/** Other times that day come first, and then the same hour on the days around it. */
function nearestSlots(context: Context, wanted: Wanted & WallTime): WallTime[] {
  const { date, time } = wanted;
  const range = { from: addDays(date, -NEAREST_DAYS), to: addDays(date, NEAREST_DAYS) };
  const around = freeSlots(context, wanted, range);
  const distance = (slot: WallTime): number =>
    Math.abs(Date.parse(slot.date) - Date.parse(date)) +
    Math.abs(minuteOfDay(slot.time) - minuteOfDay(time));
  const slots = around.length > 0 ? around : firstSlots(context, wanted, date);
  const nearest = slots.toSorted((a, b) => distance(a) - distance(b)).slice(0, NEAREST_COUNT);
  return slots.filter((slot) => nearest.includes(slot));
}

export function checkTime(context: Context, wanted: Wanted & WallTime): Output<'GET /api/check'> {
  const { date, time, minutes, place } = wanted;
  const { day, obstacles } = judge(context, wanted);
  const light = lightOn(context, date, place);
  const endsAfter = (start: string, mark: string): boolean =>
    minuteOfDay(start) + minutes > minuteOfDay(mark);
  const golden = freeSlots(context, wanted, { from: date, to: date }).findLast(
    (slot) =>
      light && endsAfter(slot.time, light.goldenHour) && !endsAfter(slot.time, light.sunset),
  );
  return {
    available: obstacles.length === 0,
    reason: obstacles[0] ? tellVisitor(obstacles[0], day) : null,
    nearest: obstacles.length > 0 ? nearestSlots(context, wanted) : [],
    light,
    endsAfterSunset: light !== null && endsAfter(time, light.sunset),
    goldenTime: golden?.time ?? null,
  };
}
