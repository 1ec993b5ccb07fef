import { useEffect, useRef, type ReactNode } from 'react';
import type { ClientStatement } from '../../../../shared/api/deposits.ts';
import { mailtoLink } from '../../../../shared/contact-links.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { Button } from '../../../ui/button.tsx';
import type { PaymentsState } from './use-payments.ts';

interface Props {
  statement: ClientStatement;
  cents: number;
  payments: PaymentsState;
  /** It has just taken the place of the terms, where the focus was. */
  takesFocus: boolean;
}

export function WaysToPay({ statement, cents, payments, takesFocus }: Props): ReactNode {
  const { takesCards, instructions, business } = statement;
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (takesFocus) box.current?.focus();
  }, [takesFocus]);

  return (
    <div
      ref={box}
      tabIndex={-1}
      role="group"
      aria-label="How to pay"
      className="space-y-6 outline-none"
    >
      {takesCards && (
        <div>
          <Button
            look="primary"
            className="button-large max-sm:w-full"
            busy={payments.isBusy}
            onClick={() => payments.pay(cents)}
          >
            {payments.isBusy ? 'Opening Stripe…' : `Pay ${formatMoney(cents)}`}
          </Button>
          <p className="text-muted mt-2 text-sm">You pay on Stripe’s page, then come back here.</p>
        </div>
      )}
      {instructions && (
        <div>
          <p className="eyebrow mb-2">{takesCards ? 'Other ways to pay' : 'How to pay'}</p>
          <p className="wrap-anywhere whitespace-pre-line">{instructions}</p>
          <p className="text-muted mt-2 text-sm">
            Please give your name with it. Your receipt comes by email once the payment is recorded.
          </p>
        </div>
      )}
      {!takesCards && !instructions && (
        <p>
          Write to{' '}
          <a className="link" href={mailtoLink(business.email)}>
            {business.email}
          </a>{' '}
          to arrange payment.
        </p>
      )}
    </div>
  );
}
