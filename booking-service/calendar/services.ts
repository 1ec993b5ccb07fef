import type { Service } from '../../shared/content.ts';
import { AppError } from '../../shared/errors.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';

/** The owner may still enter a booking for a service that she has retired. */
export function requireService(context: Context, id: string, { orRetired = false } = {}): Service {
  const wanted = id.toLowerCase();
  const service = currentContent(context).services.find((one) => one.id.toLowerCase() === wanted);
  if (service && (orRetired || !service.retired)) return service;
  throw new AppError('invalid', 'That service is not offered. Please choose another.', 'serviceId');
}
