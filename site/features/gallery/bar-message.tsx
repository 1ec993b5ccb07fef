import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';

interface Props extends Pick<ComponentProps<typeof Notice>, 'tone' | 'children'> {
  dismissLabel?: string;
  onDismiss: () => void;
}

export function BarMessage({
  tone,
  children,
  dismissLabel = 'Dismiss',
  onDismiss,
}: Props): ReactNode {
  return (
    <Notice tone={tone} className="mt-2 flex items-center gap-3 py-1! pr-2! text-left">
      <div className="min-w-0 flex-1 py-1.5 wrap-anywhere">{children}</div>
      <Button look="quiet" onClick={onDismiss}>
        {dismissLabel}
      </Button>
    </Notice>
  );
}
