import type { TravelBand } from './content.ts';

export interface Point {
  lat: number;
  lng: number;
}

export interface Place extends Point {
  /** "Asheville, NC", with the ZIP if one was typed. */
  label: string;
}

const EARTH_RADIUS_MILES = 3959;
/** Roads are about a fifth longer than the straight line. */
const ROAD_FACTOR = 1.2;
const MILES_PER_HOUR = 55;
/** Any farther, and she flies. */
export const MAX_DRIVE_MINUTES = 12 * 60;

/** An estimate in whole miles, so that no distance falls between two bands. */
export function roadMiles(from: Point, to: Point): number {
  const radians = Math.PI / 180;
  const haversine =
    Math.sin(((to.lat - from.lat) * radians) / 2) ** 2 +
    Math.cos(from.lat * radians) *
      Math.cos(to.lat * radians) *
      Math.sin(((to.lng - from.lng) * radians) / 2) ** 2;
  return Math.round(2 * EARTH_RADIUS_MILES * Math.asin(Math.sqrt(haversine)) * ROAD_FACTOR);
}

export function driveMinutes(from: Point, to: Point): number {
  return Math.min(Math.ceil((roadMiles(from, to) * 60) / MILES_PER_HOUR), MAX_DRIVE_MINUTES);
}

/** Null past the last band, where travel is a custom quote. */
export function travelFee(miles: number, bands: TravelBand[]): number | null {
  return bands.find((band) => miles <= band.upToMiles)?.feeCents ?? null;
}
