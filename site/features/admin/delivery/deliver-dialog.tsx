import type { ReactNode } from 'react';
import { countOf } from '../../../../shared/amounts.ts';
import type { Delivery } from '../../../../shared/api/galleries.ts';
import { MAX_MESSAGE_LENGTH, type Stage } from '../../../../shared/gallery.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { TextArea } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { withFields } from '../parts/form.ts';
import { WriteError } from '../parts/write-error.tsx';
import { UnpickedProofs } from './unpicked-proofs.tsx';

const WORDING = {
  final: { title: 'Deliver the gallery', action: 'Deliver now', how: 'to view and download' },
  proofing: { title: 'Send proofs', action: 'Send proofs', how: 'with a watermark, to pick from' },
};

interface Props {
  reference: string;
  delivery: Delivery;
  stage: Stage;
  onClose: () => void;
}

export function DeliverDialog({ reference, delivery, stage, onClose }: Props): ReactNode {
  const deliver = useWrite('POST /api/admin/bookings/:reference/deliver');
  const { ready, processing, failed, passedOver } = delivery.counts;
  const leftOut = stage === 'final' ? passedOver : 0;
  const { title, action, how } = WORDING[stage];
  const again = delivery.stage === stage;

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="space-y-4"
        onSubmit={withFields<'message'>(({ message }) =>
          deliver.mutate(
            { params: { reference }, input: { stage, message, again } },
            { onSuccess: onClose },
          ),
        )}
      >
        <p className="wrap-anywhere">
          Your client gets {countOf(ready + processing - leftOut, 'photo')} {how}.{' '}
          {delivery.email && delivery.canMail
            ? `The link goes to ${delivery.email}.`
            : 'No email can be sent, so copy the private link from Details and send it yourself.'}
        </p>
        {leftOut > 0 && <UnpickedProofs reference={reference} count={leftOut} />}
        {stage === 'final' && delivery.stage === 'proofing' && delivery.picksSentAt === null && (
          <Notice>
            No picks have been sent, so every proof is delivered without its watermark.
          </Notice>
        )}
        {processing > 0 && (
          <Notice>
            Still being prepared: {countOf(processing, 'photo')}. Each appears when it is ready.
          </Notice>
        )}
        {failed > 0 && (
          <Notice tone="bad">Failed, and left out: {countOf(failed, 'photo')}.</Notice>
        )}
        <TextArea
          label="A few words of your own (optional)"
          name="message"
          maxLength={MAX_MESSAGE_LENGTH}
        />
        <WriteError write={deliver} />
        <Button type="submit" look="primary" busy={deliver.isPending}>
          {again ? 'Send again' : action}
        </Button>
      </form>
    </Dialog>
  );
}
