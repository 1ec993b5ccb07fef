import { useEffect, useState } from 'react';
import { useDocumentStore } from 'sanity';
import { SANITY_API_VERSION } from '../../shared/content-query.ts';

/** A query's answer, drafts included, kept current as documents change. */
export function useLiveQuery<Data>(query: string): { data?: Data; error?: Error } {
  const store = useDocumentStore();
  const [state, setState] = useState<{ data?: Data; error?: Error }>({});

  useEffect(() => {
    const options = { apiVersion: SANITY_API_VERSION, perspective: 'raw' } as const;
    const subscription = store.listenQuery(query, {}, options).subscribe({
      next: (data: Data) => setState({ data }),
      error: (error: Error) => setState({ error }),
    });
    return () => subscription.unsubscribe();
  }, [store, query]);

  return state;
}
