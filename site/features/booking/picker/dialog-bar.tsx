import type { ReactNode } from 'react';

/** The picker is taller than a phone, so in a dialog its button stays at the foot of the screen. */
export function DialogBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="bg-paper border-line sticky -bottom-8 mt-4 -mb-8 space-y-3 border-t py-4">
      {children}
    </div>
  );
}
