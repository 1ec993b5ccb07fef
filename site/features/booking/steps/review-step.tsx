import { useEffect, useRef, type ReactNode } from 'react';
import type { Offer } from '../../../../shared/api/bookings.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { TO_BE_QUOTED } from '../../../../shared/quote.ts';
import { formatWhen } from '../../../../shared/time.ts';
import { Button } from '../../../ui/button.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { LoadFailure, Loading } from '../../../ui/loading.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { QuoteTable } from '../../../ui/quote-table.tsx';
import { whereIn } from '../summary.tsx';
import { STEP, type Wizard } from '../use-wizard.ts';
import { StepForm } from './step-form.tsx';
import { TimeAdvice } from './time-advice.tsx';
import { isUnanswered, useSubmit } from './use-submit.ts';

/** How the live offer differs from the page that she chose from. */
function newsIn(offer: Offer, { priceCents, minutes }: Wizard['service']): string | undefined {
  if (offer.priceCents === priceCents && offer.minutes === minutes) return undefined;
  const price = offer.priceCents === null ? TO_BE_QUOTED : formatMoney(offer.priceCents);
  return `${offer.serviceName} has changed since you opened this page. It is now ${price}, for ${offer.durationLabel}.`;
}

export function ReviewStep({
  wizard,
  noticeHours,
}: {
  wizard: Wizard;
  noticeHours: number;
}): ReactNode {
  const { draft, service, offer, check, refusal, goTo } = wizard;
  const { submit, isSending } = useSubmit(wizard);
  const messages = useRef<HTMLDivElement>(null);
  const news = offer.data && newsIn(offer.data, service);
  const deposit = offer.data?.quote.sums?.deposit !== 0 && offer.data?.quote.depositPercent;
  const isSaidElsewhere =
    refusal?.field === 'offer'
      ? news
      : [check.data?.reason, offer.error?.message].includes(refusal?.message);

  useEffect(() => {
    if (refusal) messages.current?.focus();
  }, [refusal]);

  return (
    <StepForm
      wizard={wizard}
      title="Does this look right?"
      action={isSending ? 'Submitting…' : 'Submit request'}
      busy={isSending || !(offer.data ?? offer.error)}
      onSubmit={() => (offer.data ? submit() : offer.reload())}
    >
      <div ref={messages} tabIndex={-1} className="outline-none">
        {refusal && !isSaidElsewhere && (
          <Notice
            tone="bad"
            className="mb-4"
            title={isUnanswered(refusal) ? 'Failed to submit booking' : undefined}
          >
            {isUnanswered(refusal) ? 'Could not submit. Please try again.' : refusal.message}
          </Notice>
        )}
        {draft.requestId && !refusal && !isSending && (
          <Notice className="mb-4">
            We never heard whether your request arrived. Submit it again: it will be booked only
            once.
          </Notice>
        )}
        {news && <Notice className="mb-4">{news}</Notice>}
        {offer.error && offer.error.field !== 'serviceId' && (
          <LoadFailure className="mb-4" onRetry={offer.reload}>
            {offer.error.message}
          </LoadFailure>
        )}
        <TimeAdvice wizard={wizard} className="mb-4" />
      </div>
      <Part title="Session" edit="Change time" onEdit={() => goTo(STEP.time)}>
        <Facts
          rows={[
            ['Service', `${service.name}, ${offer.data?.durationLabel ?? service.label}`],
            ['When', formatWhen(draft, draft.timeZone)],
            ['Location', whereIn(wizard)],
          ]}
        />
      </Part>
      <Part title="You" edit="Edit details" onEdit={() => goTo(STEP.details)}>
        <Facts
          rows={[
            ['Name', draft.name],
            ['Email', draft.email],
            ['Phone', draft.phone],
            ['Instagram', draft.instagram],
            ['Notes', draft.notes],
          ]}
        />
      </Part>
      <Part title="Price">
        {offer.data && <QuoteTable quote={offer.data.quote} />}
        {!offer.data && !offer.error && <Loading label="Loading the price" />}
        <p className="text-muted mt-4 text-sm">
          Nothing is charged today. You’ll get a confirmation within 24 hours
          {deposit ? `, and the ${deposit}% deposit is due after that` : ''}. You can move or cancel
          up to {noticeHours} hours before the session.
          {offer.data?.travel?.feeCents ? ' Travel is an estimate from road miles.' : ''}
        </p>
      </Part>
    </StepForm>
  );
}

interface PartProps {
  title: string;
  edit?: string;
  onEdit?: () => void;
  children: ReactNode;
}

function Part({ title, edit, onEdit, children }: PartProps): ReactNode {
  return (
    <div className="border-line grid grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-6 border-t pt-2 pb-5 last-of-type:pb-0 md:grid-cols-[6rem_minmax(0,1fr)_7rem]">
      <h3 className="py-2 font-serif text-xl">{title}</h3>
      {edit && (
        <Button look="quiet" className="-mr-2 justify-self-end md:order-last" onClick={onEdit}>
          {edit}
        </Button>
      )}
      <div className={edit ? 'max-md:col-span-2' : 'col-span-2'}>{children}</div>
    </div>
  );
}
