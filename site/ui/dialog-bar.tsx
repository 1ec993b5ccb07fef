import type { ReactNode } from 'react';

/** Ends a dialog that may be taller than the screen, and keeps its button at the foot. */
export function DialogBar({ children }: { children: ReactNode }): ReactNode {
  return <div className="dialog-bar">{children}</div>;
}
