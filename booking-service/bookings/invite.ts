import ical, {
  ICalAttendeeStatus,
  ICalCalendarMethod,
  ICalEventStatus,
  type ICalCalendarData,
  type ICalEventData,
} from 'ical-generator';
import { whereOf, type Booking, type Status } from '../../shared/booking.ts';
import { MINUTE } from '../../shared/time.ts';
import { ownerEmail } from '../access/owner.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';

const EVENT_STATUS: Record<Status, ICalEventStatus> = {
  pending: ICalEventStatus.TENTATIVE,
  confirmed: ICalEventStatus.CONFIRMED,
  finished: ICalEventStatus.CONFIRMED,
  canceled: ICalEventStatus.CANCELLED,
};

/** The UID's ending is how the import of her own calendars knows a booking when it comes back. */
export function eventOf(booking: Booking): ICalEventData {
  return {
    id: `${booking.id}@longleaf`,
    sequence: booking.sequence,
    stamp: new Date(booking.updatedAt),
    start: new Date(booking.startAt),
    end: new Date(booking.startAt + booking.minutes * MINUTE),
    status: EVENT_STATUS[booking.status],
    location: whereOf(booking),
  };
}

export function calendarText(calendar: ICalCalendarData): string {
  return `${ical({ prodId: '//Longleaf//Bookings//EN', ...calendar })}\r\n`;
}

/** Calendars get shared, so an invite holds neither the private link nor the reference. */
export function inviteTo(context: Context, booking: Booking): { method: string; ics: string } {
  const { name, email } = currentContent(context).site;
  const method =
    booking.status === 'canceled' ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  const event: ICalEventData = {
    ...eventOf(booking),
    summary: `${booking.serviceName} with ${name}`,
    organizer: { name, email: context.config.MAIL_FROM ?? ownerEmail(context) ?? email },
    attendees: [{ email: booking.email, status: ICalAttendeeStatus.ACCEPTED, rsvp: false }],
  };
  return { method, ics: calendarText({ method, events: [event] }) };
}
