import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadFailure, Loading } from '../../../ui/loading.tsx';

interface Props<Data> {
  query: UseQueryResult<Data>;
  /** Shown in place of the error's own message. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

/** The loading and failed states of a read. What was already loaded stays when a refresh fails. */
export function Loaded<Data>({ query, failure, children }: Props<Data>): ReactNode {
  if (query.isPending) return <Loading />;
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
