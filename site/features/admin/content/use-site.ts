import type { UseQueryResult } from '@tanstack/react-query';
import type { EditorDocument } from '../../../../shared/api/content.ts';
import type { Output } from '../../../../shared/api.ts';
import type { AppError } from '../../../../shared/errors.ts';
import { useRead } from '../../../api/queries.ts';

export type Site = Output<'GET /api/admin/site'>;

/** Asks often while a publish is under way, and now and then for one that began elsewhere. */
export function useSite(): UseQueryResult<Site, AppError> {
  return useRead(
    'GET /api/admin/site',
    {},
    { refetchInterval: ({ state }) => (state.data?.state === 'publishing' ? 500 : 10_000) },
  );
}

export function useDocuments(
  type: string,
): UseQueryResult<{ documents: EditorDocument[] }, AppError> {
  return useRead('GET /api/admin/documents/:type', { params: { type } });
}
