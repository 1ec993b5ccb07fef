import type { ReactNode } from 'react';
import { countOf } from '../../../../shared/amounts.ts';
import { useAction } from '../../../api/use-action.ts';
import { Button } from '../../../ui/button.tsx';
import type { Picking } from './use-picks.ts';

export function SendPicks({ picking }: { picking: Picking }): ReactNode {
  const { picks, favorites } = picking;
  const sending = useAction(picking.send);
  if (!picks) return null;

  const { limit, sent, marks } = picks;
  const count = favorites.length;
  const isSent = count > 0 && sent.length === count && sent.every((id) => marks[id]?.favorite);
  const tally = limit ? `${count} of ${countOf(limit, 'pick')}` : countOf(count, 'pick');
  const change = sent.length > 0 ? 'Changed since you sent them' : '';
  return (
    <div className="flex flex-1 items-center justify-between gap-4">
      <p role="status" className="text-sm tabular-nums">
        <span className={limit && count > limit ? 'text-danger font-medium' : 'font-medium'}>
          {tally}
        </span>
        <span className="text-muted block text-xs">
          {isSent ? 'Sent to your photographer. Thank you.' : change}
        </span>
      </p>
      <Button
        look={isSent ? 'plain' : 'primary'}
        className="shrink-0"
        busy={sending.isBusy}
        onClick={() => sending.run()}
      >
        Send my picks
      </Button>
    </div>
  );
}
