import type { ReactNode } from 'react';

const TONES = {
  info: 'bg-wash',
  good: 'bg-pine-wash',
  bad: 'bg-danger-wash',
  golden: 'bg-amber-wash',
};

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
      className={`text-ink rounded-sm px-4 py-3 text-sm leading-relaxed ${TONES[tone]} ${className}`}
    >
      {title && <p className="font-semibold">{title}</p>}
      {children}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-muted py-3">{children}</p>;
}
