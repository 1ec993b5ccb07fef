import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from '../../../../shared/api.ts';
import { useRead } from '../../../api/queries.ts';

/** The calendar names the services on offer, whichever source they come from. */
export function useServices(): UseQueryResult<Pick<Output<'GET /api/admin/calendar'>, 'services'>> {
  return useRead('GET /api/admin/calendar', { input: {} }, { staleTime: 60_000 });
}
