import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { AppError } from '../../../../shared/errors.ts';
import { LoadFailure, Loading } from '../../../ui/loading.tsx';
import { Notice } from '../../../ui/notice.tsx';

interface Props<Data> {
  query: UseQueryResult<Data>;
  /** Shown in place of the error's own message. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

/** The loading and failed states of a read. What was already loaded stays when a refresh fails. */
export function Loaded<Data>({ query, failure, children }: Props<Data>): ReactNode {
  if (query.isPending) return <Loading />;
  // Trying again would not bring it back.
  if (query.error instanceof AppError && query.error.code === 'not-found') {
    return <Notice tone="bad">{query.error.message}</Notice>;
  }
  return (
    <>
      {query.error && (
        <LoadFailure className="mb-3" onRetry={() => query.refetch()}>
          {failure ?? query.error.message}
        </LoadFailure>
      )}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
