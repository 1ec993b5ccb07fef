import type { SiteDetails } from '../../shared/content.ts';
import { AppError } from '../../shared/errors.ts';
import { roadMiles, travelFee, type Place } from '../../shared/travel.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';
import { placeNamed } from './towns.ts';

export interface Travel {
  miles: number | null;
  /** Null for a custom quote. */
  feeCents: number | null;
}

const homes = new WeakMap<SiteDetails, Place | null>();

/** Null when neither its ZIP nor its town is in the table. All travel is then a custom quote. */
export function homeBase(context: Context): Place | null {
  const { site } = currentContent(context);
  if (!homes.has(site)) {
    const { town, state, zip } = site.homeBase;
    homes.set(site, placeNamed(`${town}, ${state} ${zip}`, state) ?? null);
  }
  return homes.get(site) ?? null;
}

export function requirePlace(context: Context, town: string): Place {
  const { state } = currentContent(context).site.homeBase;
  const place = placeNamed(town, state);
  if (place) return place;
  throw new AppError(
    'invalid',
    `We couldn’t find that town or ZIP. Try a nearby ZIP, or add the state if it is outside ${state}.`,
    'town',
  );
}

/** No town means her home base. */
export function placeOf(context: Context, town: string): Place | null {
  return town ? requirePlace(context, town) : null;
}

export function travelOver(context: Context, miles: number): Travel {
  return { miles, feeCents: travelFee(miles, currentContent(context).policies.travelBands) };
}

export function travelTo(context: Context, place: Place | null): Travel {
  if (!place) return { miles: null, feeCents: 0 };
  const home = homeBase(context);
  return home ? travelOver(context, roadMiles(home, place)) : { miles: null, feeCents: null };
}
