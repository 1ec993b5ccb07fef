import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface LoadingProps {
  label?: string;
  /** The height of what is coming, so that nothing moves when it does. */
  className?: string;
}

export function Loading({ label = 'Loading', className = 'h-24' }: LoadingProps): ReactNode {
  return <div role="status" aria-label={label} className={`skeleton ${className}`} />;
}

interface FailureProps {
  title?: string;
  className?: string;
  onRetry: () => void;
  children: ReactNode;
}

export function LoadFailure({ title, className, onRetry, children }: FailureProps): ReactNode {
  return (
    <Notice tone="bad" title={title} className={className}>
      {children}{' '}
      <Button look="inline" onClick={onRetry}>
        Try again
      </Button>
    </Notice>
  );
}
