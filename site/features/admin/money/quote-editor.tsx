import type { ReactNode } from 'react';
import type { OwnerStatement } from '../../../../shared/api/deposits.ts';
import { MAX_EXTRA_LINES } from '../../../../shared/payments.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { DialogBar } from '../../../ui/dialog-bar.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Checkbox, Field } from '../../../ui/field.tsx';
import { QuoteTable } from '../../../ui/quote-table.tsx';
import { withFields } from '../parts/form.ts';
import { useFocusOnError } from '../parts/use-focus-on-error.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';
import { QuoteLineFields } from './quote-line-fields.tsx';
import { useQuoteDraft } from './use-quote-draft.ts';

export function QuoteEditor({
  statement,
  onClose,
}: {
  statement: OwnerStatement;
  onClose: () => void;
}): ReactNode {
  const { draft, input, preview, change, addLine, changeLine, removeLine } =
    useQuoteDraft(statement);
  const save = useWrite('PUT /api/admin/bookings/:reference/quote');
  const form = useFocusOnError(save.error);
  const params = { reference: statement.reference };
  const isTaxable = preview.taxPercent > 0;
  const isFull = draft.extras.length >= MAX_EXTRA_LINES;

  const figure = (
    name: 'price' | 'travelFee' | 'taxPercent' | 'depositPercent',
    label: string,
  ): ReactNode => (
    <Field
      label={label}
      inputMode="decimal"
      placeholder={name.endsWith('Percent') ? '0%' : 'To be quoted'}
      value={draft[name]}
      error={errorAt(save, name)}
      onChange={(event) => change({ [name]: event.target.value })}
    />
  );
  const choice = (
    name: 'sessionTaxed' | 'travelTaxed' | 'tellClient',
    label: string,
  ): ReactNode => (
    <Checkbox
      label={label}
      checked={draft[name]}
      onChange={(event) => change({ [name]: event.target.checked })}
    />
  );

  return (
    <Dialog title="Edit the quote" onClose={onClose}>
      <form
        ref={form}
        noValidate
        autoComplete="off"
        className="space-y-4"
        onSubmit={withFields(() => save.mutate({ params, input }, { onSuccess: onClose }))}
      >
        <div className="grid grid-cols-2 gap-4">
          {figure('price', 'Session price')}
          {figure('travelFee', 'Travel fee')}
          {figure('depositPercent', 'Deposit rate')}
          {figure('taxPercent', 'Sales tax rate')}
        </div>
        {isTaxable && (
          <div className="grid grid-cols-2 gap-4 text-sm">
            {choice('sessionTaxed', 'Tax the session')}
            {choice('travelTaxed', 'Tax travel')}
          </div>
        )}
        {draft.extras.map((line, index) => (
          <QuoteLineFields
            key={line.key}
            line={line}
            isTaxable={isTaxable}
            errorOf={(field) => errorAt(save, `extras.${index}.${field}`)}
            onChange={(changes) => changeLine(line.key, changes)}
            onRemove={() => {
              save.reset();
              removeLine(line.key);
            }}
          />
        ))}
        <div className="flex flex-wrap gap-2">
          <Button disabled={isFull} onClick={() => addLine(false)}>
            Add a line
          </Button>
          <Button disabled={isFull} onClick={() => addLine(true)}>
            Add a discount
          </Button>
        </div>
        <div className="bg-wash rounded-sm px-4 py-3 text-sm">
          <QuoteTable quote={preview} />
        </div>
        <DialogBar>
          {choice('tellClient', 'Email the new quote to the client')}
          {!save.error?.field && <WriteError write={save} />}
          <Button type="submit" look="primary" busy={save.isPending}>
            Save quote
          </Button>
        </DialogBar>
      </form>
    </Dialog>
  );
}
