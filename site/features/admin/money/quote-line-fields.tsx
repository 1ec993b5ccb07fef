import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Checkbox, Field } from '../../../ui/field.tsx';
import type { DraftLine } from './use-quote-draft.ts';

interface Props {
  line: DraftLine;
  isTaxable: boolean;
  errorOf(field: 'label' | 'amount'): string | undefined;
  onChange(changes: Partial<DraftLine>): void;
  onRemove(): void;
}

export function QuoteLineFields({
  line,
  isTaxable,
  errorOf,
  onChange,
  onRemove,
}: Props): ReactNode {
  return (
    <div role="group" aria-label={line.label || 'New line'} className="border-line border-t pt-4">
      <div className="grid grid-cols-[3fr_2fr] gap-4">
        <Field
          label={line.isDiscount ? 'Discount for' : 'Line for'}
          autoFocus={line.amount === ''}
          value={line.label}
          error={errorOf('label')}
          onChange={(event) => onChange({ label: event.target.value })}
        />
        <Field
          label={line.isDiscount ? 'Amount off' : 'Amount'}
          inputMode={line.isDiscount ? 'text' : 'decimal'}
          placeholder={line.isDiscount ? '$50 or 10%' : undefined}
          value={line.amount}
          error={errorOf('amount')}
          onChange={(event) => onChange({ amount: event.target.value })}
        />
      </div>
      <div className="flex items-center text-sm">
        {isTaxable && (
          <Checkbox
            label={line.isDiscount ? 'Lowers the tax' : 'Taxed'}
            checked={line.taxed}
            onChange={(event) => onChange({ taxed: event.target.checked })}
          />
        )}
        <Button look="quiet" className="-mr-2 ml-auto" onClick={onRemove}>
          Remove
        </Button>
      </div>
    </div>
  );
}
