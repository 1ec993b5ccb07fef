import { useState } from 'react';
import type { AppError } from '../../../../shared/errors.ts';
import { call } from '../../../api/client.ts';
import { BLANK_DRAFT, placeIn } from '../draft.ts';
import { changeDraft, moveTo, saveDraft } from '../progress.ts';
import { STEP, type Wizard } from '../use-wizard.ts';

/** With either of these, the booking may have been made all the same. */
export function isUnanswered({ code }: AppError): boolean {
  return code === 'offline' || code === 'unexpected';
}

export function useSubmit(wizard: Wizard): { submit: () => Promise<void>; isSending: boolean } {
  const { draft, service, offer, check, setRefusal } = wizard;
  const [isSending, setSending] = useState(false);

  async function submit(): Promise<void> {
    if (isSending || !offer.data) return;
    const { date, time, name, email, phone, location, instagram, notes } = draft;
    // randomUUID is missing from pages served over plain http.
    const requestId = draft.requestId || crypto.getRandomValues(new Uint32Array(6)).join('-');
    changeDraft({ requestId, isInDoubt: true });
    setRefusal(undefined);
    setSending(true);
    try {
      const answer = await call('POST /api/bookings', {
        input: {
          serviceId: service.id,
          date,
          time,
          details: { name, email, phone, location, instagram, notes, ...placeIn(draft) },
          requestId,
          replace: true,
          offer: offer.data.fingerprint,
        },
      });
      const receipt = { ...answer, draft: { ...draft, serviceId: service.id } };
      moveTo({ step: STEP.service, receipt }, 'replaceState');
      saveDraft(BLANK_DRAFT);
    } catch (error) {
      setRefusal(error as AppError);
      if (isUnanswered(error as AppError)) return;
      // An earlier submission may still stand, unless the refusal has told her what became of it.
      const isTold = (error as AppError).field === 'requestId';
      changeDraft({ requestId: isTold ? '' : draft.requestId, isInDoubt: false });
      check.reload();
      offer.reload();
    } finally {
      setSending(false);
    }
  }

  return { submit, isSending };
}
