import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';

interface Props<Data> {
  query: UseQueryResult<Data>;
  /** Shown in place of the error's own message. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

/** The loading and failed states of a read. What was already loaded stays when a refresh fails. */
export function Loaded<Data>({ query, failure, children }: Props<Data>): ReactNode {
  if (query.isPending) return <div role="status" aria-label="Loading" className="skeleton h-24" />;
  return (
    <>
      {query.error && (
        <Notice tone="bad" className="mb-3">
          {failure ?? query.error.message}{' '}
          <Button look="quiet" onClick={() => query.refetch()}>
            Try again
          </Button>
        </Notice>
      )}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
