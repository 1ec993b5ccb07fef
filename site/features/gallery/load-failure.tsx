import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';

export function LoadFailure({
  what = 'This',
  onRetry,
}: {
  what?: string;
  onRetry: () => void;
}): ReactNode {
  return (
    <Notice tone="bad">
      {what} could not be loaded. Check your connection.{' '}
      <Button look="quiet" onClick={onRetry}>
        Try again
      </Button>
    </Notice>
  );
}
