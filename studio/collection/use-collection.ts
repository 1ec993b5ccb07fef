import { useState } from 'react';
import { getPublishedId, isDraftId, useClient } from 'sanity';
import { SANITY_API_VERSION } from '../../shared/content-query.ts';
import { reorder, type Ordered } from './order.ts';
import { useLiveQuery } from './use-live-query.ts';

export interface Item extends Ordered {
  /** The ids of its published document and its draft, whichever exist. */
  versions: string[];
  hasDraft: boolean;
}

interface Collection {
  items: Item[] | undefined;
  error: Error | undefined;
  move(from: number, to: number): void;
}

type Row = { _id: string; order: number | null };

/** The documents of a type in the site's order. A move takes effect without publishing. */
export function useCollection(type: string): Collection {
  const client = useClient({ apiVersion: SANITY_API_VERSION });
  const age = type === 'portfolioPicture' ? 'desc' : 'asc';
  const { data, error } = useLiveQuery<Row[]>(
    `*[_type == "${type}"] | order(_createdAt ${age}, _id asc) { _id, order }`,
  );
  /** Shown at once, until Sanity's next answer has it. */
  const [pending, setPending] = useState<{ over: Row[]; orders: Map<string, number> }>();
  const [failure, setFailure] = useState<Error>();
  const unsaved = pending?.over === data ? pending?.orders : undefined;

  const items =
    data &&
    [...Map.groupBy(data, ({ _id }) => getPublishedId(_id))]
      .map(([id, rows]): Item => ({
        id,
        order: unsaved?.get(id) ?? rows[0]?.order ?? null,
        versions: rows.map(({ _id }) => _id),
        hasDraft: rows.some(({ _id }) => isDraftId(_id)),
      }))
      .sort((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));

  function move(from: number, to: number): void {
    const orders = reorder(items ?? [], from, to);
    if (!data || orders.size === 0) return;
    setPending({ over: data, orders: new Map([...(unsaved ?? []), ...orders]) });
    setFailure(undefined);

    const transaction = client.transaction();
    for (const { id, versions } of items ?? []) {
      if (!orders.has(id)) continue;
      for (const version of versions)
        transaction.patch(version, { set: { order: orders.get(id) } });
    }
    transaction.commit().catch((refusal: Error) => {
      setPending(undefined);
      setFailure(refusal);
    });
  }

  return { items, error: error ?? failure, move };
}
