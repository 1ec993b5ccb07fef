import type { ReactNode } from 'react';

interface Props {
  /** Label and value. A row with no value is left out. */
  rows: [string, ReactNode][];
  className?: string;
}

export function Facts({ rows, className = '' }: Props): ReactNode {
  return (
    <dl className={`facts ${className}`}>
      {rows
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className="whitespace-pre-line wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
