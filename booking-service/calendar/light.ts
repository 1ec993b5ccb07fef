import { getTimes } from 'suncalc';
import type { Point } from '../../shared/travel.ts';
import type { Context } from '../platform/context.ts';
import { instantOf, wallTime } from './clock.ts';
import { homeBase } from './places.ts';

/** HH:MM on the studio's clock. Golden hour runs from a sun 6° high until sunset. */
export interface Light {
  goldenHour: string;
  sunset: string;
}

/** At her home base, unless a place is given. Null where the sun does not set that day. */
export function lightOn(context: Context, date: string, place: Point | null): Light | null {
  const point = place ?? homeBase(context);
  if (!point) return null;
  const noon = new Date(instantOf(context, { date, time: '12:00' }));
  const { goldenHour, sunset } = getTimes(noon, point.lat, point.lng);
  if (!goldenHour || !sunset) return null;
  const [from, to] = [wallTime(context, +goldenHour), wallTime(context, +sunset)];
  // Far to the west, the sun sets after midnight on the studio's clock.
  return to.date === date ? { goldenHour: from.time, sunset: to.time } : null;
}
