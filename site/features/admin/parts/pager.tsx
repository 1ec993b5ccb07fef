import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';

interface Props {
  page: number;
  hasMore: boolean;
  onChange: (page: number) => void;
}

export function Pager({ page, hasMore, onChange }: Props): ReactNode {
  if (page === 1 && !hasMore) return null;
  return (
    <div className="mt-4 flex items-center justify-between gap-3 text-sm">
      <Button disabled={page === 1} onClick={() => onChange(page - 1)}>
        Previous
      </Button>
      <span role="status" className="text-muted">
        Page {page}
      </span>
      <Button disabled={!hasMore} onClick={() => onChange(page + 1)}>
        Next
      </Button>
    </div>
  );
}
