import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from '../../../shared/api.ts';
import { useRead } from '../../api/queries.ts';

export function useSession(): UseQueryResult<Output<'GET /api/admin/session'>> {
  return useRead('GET /api/admin/session', {}, { staleTime: 60_000 });
}

/** The studio's zone. Every screen behind the sign-in has it at once. */
export function useTimeZone(): string {
  return useSession().data?.timeZone ?? 'UTC';
}
