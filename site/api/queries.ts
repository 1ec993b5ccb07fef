// The admin's data hooks. Public pages use `call` directly, to keep their JavaScript small.
import {
  useMutation,
  useQuery,
  useQueryClient,
  type QueryClient,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Call, Output } from '../../shared/api.ts';
import type { AppError } from '../../shared/errors.ts';
import { call, type CallArguments, type CallOptions } from './client.ts';

type QuerySettings<C extends Call> = Omit<
  UseQueryOptions<Output<C>, AppError>,
  'queryKey' | 'queryFn'
>;

export function useRead<C extends Call>(
  name: C,
  options: CallOptions<C>,
  settings?: QuerySettings<C>,
): UseQueryResult<Output<C>, AppError> {
  return useQuery({
    queryKey: [name, options],
    queryFn: ({ signal }) => call(name, ...([{ ...options, signal }] as CallArguments<C>)),
    ...settings,
  });
}

/**
 * After a change, what is on screen is read again. Other screens forget what they last showed, or
 * going back to one would briefly offer a request that she has answered, or a client she has erased.
 */
export function refreshScreens(client: QueryClient): Promise<void> {
  client.removeQueries({ type: 'inactive' });
  return client.invalidateQueries();
}

export function useWrite<C extends Call>(
  name: C,
): UseMutationResult<Output<C>, AppError, CallOptions<C>> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (options) => call(name, ...([options] as CallArguments<C>)),
    onSuccess: () => refreshScreens(client),
  });
}
