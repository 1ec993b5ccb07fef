import type { ReactNode } from 'react';

const TONES = { info: 'border-muted', good: 'border-pine', bad: 'border-danger' };

interface Props {
  tone?: keyof typeof TONES;
  title?: string;
  className?: string;
  children: ReactNode;
}

/** A message that screen readers announce when it appears. */
export function Notice({ tone = 'info', title, className = '', children }: Props): ReactNode {
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={`bg-card border-l-2 px-4 py-3 text-sm ${TONES[tone]} ${className}`}
    >
      {title && <p className="font-medium">{title}</p>}
      {children}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-muted py-6">{children}</p>;
}
