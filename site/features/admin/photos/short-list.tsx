import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';

const MORE = 50;

interface Props<Row> {
  label: string;
  rows: Row[];
  /** How many show at first. */
  first: number;
  /** Gives a keyed <li>. */
  children: (row: Row) => ReactNode;
}

/** The top of a list that may hold a thousand, and more of it on request. */
export function ShortList<Row>({ label, rows, first, children }: Props<Row>): ReactNode {
  const [limit, setLimit] = useState(first);
  if (rows.length === 0) return null;
  return (
    <div>
      <ul aria-label={label} className="divide-line divide-y text-sm">
        {rows.slice(0, limit).map(children)}
      </ul>
      {rows.length > limit && (
        <Button
          look="quiet"
          className="button-small -ml-3.5"
          onClick={() => setLimit(limit + MORE)}
        >
          Show more ({(rows.length - limit).toLocaleString('en-US')} left)
        </Button>
      )}
    </div>
  );
}
