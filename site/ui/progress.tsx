import type { ReactNode } from 'react';

export function Progress({ label, fraction }: { label: string; fraction: number }): ReactNode {
  const percent = Math.round(Math.min(fraction, 1) * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="bg-line h-1 overflow-hidden rounded-full"
    >
      <div className="bg-pine h-full transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
