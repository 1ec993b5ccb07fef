import { hash } from 'node:crypto';
import type { Offer } from '../../shared/api/bookings.ts';
import type { Booking, Location } from '../../shared/booking.ts';
import type { Service } from '../../shared/content.ts';
import { AppError } from '../../shared/errors.ts';
import { formatMoney } from '../../shared/money.ts';
import { quoteFor, TO_BE_QUOTED } from '../../shared/quote.ts';
import { placeOf, travelTo } from '../calendar/places.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';

type ServiceTerms = Pick<
  Booking,
  'serviceId' | 'serviceName' | 'durationLabel' | 'minutes' | 'priceCents'
>;
type Venue = Pick<
  Booking,
  'location' | 'town' | 'address' | 'place' | 'travelMiles' | 'travelFeeCents'
>;

/** What a booking copies from today's content. */
export type Terms = ServiceTerms & Venue & Pick<Booking, 'depositPercent' | 'taxPercent'>;

interface Whereabouts {
  location?: Location;
  town?: string;
  address?: string;
}

export function serviceTerms({ id, name, label, minutes, priceCents }: Service): ServiceTerms {
  return { serviceId: id, serviceName: name, durationLabel: label, minutes, priceCents };
}

export function venueOf(context: Context, { location = 'Studio', ...away }: Whereabouts): Venue {
  const { town = '', address = '' } = location === 'Studio' ? {} : away;
  const place = placeOf(context, town);
  const { miles, feeCents } = travelTo(context, place);
  return { location, town, address, place, travelMiles: miles, travelFeeCents: feeCents };
}

export function termsOf(context: Context, service: Service, whereabouts: Whereabouts): Terms {
  const { depositPercent, salesTaxPercent } = currentContent(context).policies;
  return {
    ...serviceTerms(service),
    ...venueOf(context, whereabouts),
    depositPercent,
    taxPercent: salesTaxPercent,
  };
}

export function offerOf(terms: Terms): Offer {
  const { minutes, priceCents, travelFeeCents, depositPercent, taxPercent, place } = terms;
  const figures = [minutes, priceCents, travelFeeCents, depositPercent, taxPercent];
  return {
    ...terms,
    travel: place && { label: place.label, miles: terms.travelMiles, feeCents: travelFeeCents },
    quote: quoteFor({ ...terms, price: priceCents, travelFee: travelFeeCents }),
    fingerprint: hash('sha256', JSON.stringify(figures), 'base64url').slice(0, 16),
  };
}

/** Nobody is booked on figures other than the ones she was shown. */
export function requireSameOffer(terms: Terms, shown: string | undefined): void {
  const { fingerprint, quote } = offerOf(terms);
  if (shown === undefined || shown === fingerprint) return;
  const price = quote.sums
    ? `${formatMoney(quote.sums.total)} in all, with a deposit of ${formatMoney(quote.sums.deposit)}`
    : TO_BE_QUOTED;
  throw new AppError(
    'conflict',
    `This session changed while you were booking. It is now ${terms.durationLabel}, ${price}. Please review it and submit again.`,
    'offer',
  );
}
