import type { ReactNode } from 'react';

/** For a dialog that holds the picker: room for month and times side by side, and for the bar. */
export const PICKER_DIALOG = 'scroll-pb-28 md:max-w-[min(54rem,96vw)]';

/** The picker is taller than a phone, so in a dialog its button stays at the foot of the screen. */
export function DialogBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="bg-paper border-line sticky -bottom-8 mt-4 -mb-8 space-y-3 border-t py-4">
      {children}
    </div>
  );
}
