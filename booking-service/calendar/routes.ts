import { offeredServices } from '../../shared/content.ts';
import { tickStep } from '../content/checklist.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { today } from './clock.ts';
import type { Wanted } from './diary.ts';
import { freeSlots, requireRange } from './free-times.ts';
import { checkTime, openingsFor } from './openings.ts';
import { ownersCalendar } from './owners-calendar.ts';
import { placeOf, requirePlace, travelTo } from './places.ts';
import {
  addSpecialDays,
  comingSpecialDays,
  currentRules,
  removeSpecialDays,
  saveRules,
} from './schedule.ts';
import { requireService } from './services.ts';

export function calendarRoutes(route: Route, context: Context): void {
  const wanted = ({ service, town }: { service: string; town: string }): Wanted => ({
    minutes: requireService(context, service).minutes,
    place: placeOf(context, town),
  });

  route('GET /api/slots', ({ input }) => ({
    slots: freeSlots(context, wanted(input), requireRange(context, input)),
  }));

  route('GET /api/openings', ({ input }) => openingsFor(context, wanted(input), input));

  route('GET /api/check', ({ input }) => checkTime(context, { ...input, ...wanted(input) }));

  route('GET /api/place', ({ input }) => {
    const place = requirePlace(context, input.town);
    return { label: place.label, ...travelTo(context, place) };
  });

  route('GET /api/admin/calendar', ({ input }) => {
    const services = offeredServices(currentContent(context));
    const service = services.find(({ id }) => id === input.service) ?? services[0];
    return {
      today: today(context),
      serviceId: service?.id ?? null,
      services,
      days: ownersCalendar(context, requireRange(context, input), service?.minutes ?? 60),
    };
  });

  route('GET /api/admin/schedule', () => ({
    rules: currentRules(context),
    specialDays: comingSpecialDays(context),
  }));

  route('PUT /api/admin/schedule', ({ input }) => {
    saveRules(context, input);
    tickStep(context, 'hours');
    return {};
  });

  route('POST /api/admin/special-days', ({ input }) => ({
    id: addSpecialDays(context, { ...input, lastDate: input.lastDate ?? input.firstDate }),
  }));

  route('DELETE /api/admin/special-days/:id', ({ params }) => {
    removeSpecialDays(context, params.id);
    return {};
  });
}
