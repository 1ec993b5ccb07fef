import fs from 'node:fs/promises';
import path from 'node:path';
import type { Service } from '../../booking-service/main.ts';
import { today } from '../../booking-service/calendar/clock.ts';
import type { Input } from '../../shared/api.ts';
import { addDays } from '../../shared/time.ts';
import type { OwnerClient } from '../owner-client.ts';

const PICTURES = path.join(import.meta.dirname, '../../studio/sample/images');

const PRICES = { portraits: 325, couples: 400, events: 750, branding: 600 };

type Entry = Input<'POST /api/admin/bookings'>;

interface Sample {
  name: string;
  serviceId: keyof typeof PRICES;
  /** From today. */
  days: number;
  time: string;
  town?: string;
  status?: Entry['status'];
  paid?: string;
}

const DELIVERED: Sample = {
  name: 'Maya Okafor',
  serviceId: 'portraits',
  days: -9,
  time: '16:00',
  paid: '325',
};
const CONFIRMED: Sample = {
  name: 'Elena Ruiz',
  serviceId: 'couples',
  days: 12,
  time: '15:00',
  town: 'Hillsborough',
};
const OTHERS: Sample[] = [
  { name: 'Theo Marsh', serviceId: 'branding', days: -130, time: '10:00', paid: '600' },
  { name: 'June Whitlow', serviceId: 'events', days: -95, time: '18:30', paid: '750' },
  { name: 'Priya Raman', serviceId: 'couples', days: -64, time: '16:00', paid: '400' },
  { name: 'Caleb Foy', serviceId: 'portraits', days: -36, time: '13:30', paid: '325' },
  { name: 'Nora Bell', serviceId: 'branding', days: 3, time: '10:00', paid: '150' },
  { name: 'Sam Lindqvist', serviceId: 'portraits', days: 6, time: '13:30', status: 'pending' },
  {
    name: 'Ada Greer',
    serviceId: 'events',
    days: 20,
    time: '16:00',
    town: 'Durham',
    status: 'pending',
  },
];

async function enter(owner: OwnerClient, service: Service, sample: Sample): Promise<string> {
  const { name, serviceId, time, town, status, paid } = sample;
  const dayAt = (days: number): string => addDays(today(service.context), days);
  const email = `${name.toLowerCase().replace(' ', '.')}@example.com`;
  const { reference } = await owner.call('POST /api/admin/bookings', {
    serviceId,
    date: dayAt(sample.days),
    time,
    status,
    details: { name, email, phone: '919 555 0142', location: town ? 'Outdoors' : 'Studio', town },
  });
  if (paid) {
    const payment = {
      amount: paid,
      method: 'venmo',
      date: dayAt(Math.min(sample.days, 0)),
    } as const;
    await owner.call('POST /api/admin/bookings/:reference/payments', payment, { reference });
  }
  return reference;
}

/** Fills a new site with made-up clients, and answers with the references of two worth a look. */
export async function fillWithSamples(
  owner: OwnerClient,
  service: Service,
): Promise<{ delivered: string; confirmed: string }> {
  for (const [id, price] of Object.entries(PRICES)) {
    await owner.call(
      'PATCH /api/admin/documents/:type',
      { ids: [`service-${id}`], values: { price } },
      { type: 'service' },
    );
  }
  await owner.call('PUT /api/admin/payment-settings', {
    instructions:
      'This is a demo, so please pay nothing. Her Venmo, Zelle or check details go here.',
    holdsDownloads: false,
  });
  await service.jobs.settle();

  for (const sample of OTHERS) await enter(owner, service, sample);
  const confirmed = await enter(owner, service, CONFIRMED);
  const delivered = await enter(owner, service, DELIVERED);

  for (const name of await fs.readdir(PICTURES)) {
    await owner.upload(delivered, name, await fs.readFile(path.join(PICTURES, name)));
  }
  await service.jobs.settle();
  await owner.call('POST /api/admin/bookings/:reference/deliver', {}, { reference: delivered });
  return { delivered, confirmed };
}
