import { useState, type ReactNode } from 'react';
import type { OwnerStatement } from '../../../../shared/api/deposits.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/field.tsx';
import { Empty, Notice } from '../../../ui/notice.tsx';
import { AcceptedTerms } from '../../statement/agreement-paper.tsx';
import { Standing } from '../../statement/standing.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { DecisionChoices } from './decision-choices.tsx';
import { Ledger } from './ledger.tsx';
import { QuoteEditor } from './quote-editor.tsx';
import { RecordPayment } from './record-payment.tsx';

interface Part {
  statement: OwnerStatement;
}

export function MoneyPanel({ reference }: { reference: string }): ReactNode {
  const money = useRead('GET /api/admin/bookings/:reference/money', { params: { reference } });
  return (
    <Loaded query={money}>
      {(statement) => (
        <div className="grid gap-x-12 gap-y-6 lg:grid-cols-2 [&>section]:border-t-0 [&>section]:pt-0">
          {statement.decisions.map((decision) => (
            <Notice key={decision.id} title="Your decision" className="lg:col-span-2">
              <p>{decision.text}</p>
              <DecisionChoices decision={decision} />
            </Notice>
          ))}
          <QuoteSection statement={statement} />
          <div className="min-w-0 space-y-6 lg:*:first:border-t-0 lg:*:first:pt-0">
            <PaymentsSection statement={statement} />
            <Section title="Agreement">
              {statement.agreement ? (
                <AcceptedTerms agreement={statement.agreement} statement={statement} />
              ) : (
                <p className="text-muted">
                  Not accepted yet. The portal asks for it before the first payment.
                </p>
              )}
            </Section>
          </div>
        </div>
      )}
    </Loaded>
  );
}

function QuoteSection({ statement }: Part): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const isPriced = statement.quote.sums !== null;
  const edit = (
    <Button look={isPriced ? 'plain' : 'primary'} onClick={() => setEditing(true)}>
      {isPriced ? 'Edit quote' : 'Set the price'}
    </Button>
  );
  return (
    <Section title="Quote" actions={edit}>
      <Standing statement={statement} />
      {isEditing && <QuoteEditor statement={statement} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function PaymentsSection({ statement }: Part): ReactNode {
  const { reference, ledger, due, isProcessing, holdsDownloads } = statement;
  const [isRecording, setRecording] = useState(false);
  const hold = useWrite('PUT /api/admin/bookings/:reference/hold');
  return (
    <Section
      title="Payments"
      actions={<Button onClick={() => setRecording(true)}>Record a payment</Button>}
    >
      {isProcessing && (
        <Notice className="mb-3">
          The client has paid at checkout, and Stripe has yet to confirm it.
        </Notice>
      )}
      {due && !isProcessing && (
        <p className="mb-3">
          The portal asks for a {due.purpose} of {formatMoney(due.cents)}.
        </p>
      )}
      {ledger.length > 0 ? (
        <Ledger entries={ledger} statement={statement} />
      ) : (
        <Empty>No payments yet.</Empty>
      )}
      <div className="border-line border-t pt-2">
        <Checkbox
          label="Hold full-size downloads until the balance is paid"
          checked={hold.isPending ? hold.variables.input.holdsDownloads : holdsDownloads}
          onChange={(event) =>
            hold.mutate({ params: { reference }, input: { holdsDownloads: event.target.checked } })
          }
        />
      </div>
      <WriteError write={hold} />
      {isRecording && <RecordPayment statement={statement} onClose={() => setRecording(false)} />}
    </Section>
  );
}
