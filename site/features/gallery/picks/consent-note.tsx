import type { ReactNode } from 'react';
import { useAction } from '../../../api/use-action.ts';
import { Button } from '../../../ui/button.tsx';
import type { Picking } from './use-picks.ts';

/** Stays after the gallery has closed, so that she can always take her word back. */
export function ConsentNote({
  picking,
  hasPhotos,
}: {
  picking: Picking;
  hasPhotos: boolean;
}): ReactNode {
  const withdrawing = useAction(async () => {
    await picking.withdrawConsent();
    return true;
  });
  const hasConsent = picking.picks?.hasConsent;
  if (!picking.picks || !(hasPhotos || hasConsent || withdrawing.result)) return null;

  return (
    <div className="text-muted max-w-prose pt-12 text-sm">
      <p role="status">
        {hasConsent
          ? 'Only the photos that you have allowed may appear in the portfolio.'
          : 'None of your photos will appear in the portfolio unless you allow it.'}{' '}
        {hasPhotos && 'To allow one, open it and choose Portfolio.'}
      </p>
      {hasConsent && (
        <Button
          look="quiet"
          className="-ml-2"
          busy={withdrawing.isBusy}
          onClick={() => withdrawing.run()}
        >
          Withdraw my permission for all of them
        </Button>
      )}
    </div>
  );
}
