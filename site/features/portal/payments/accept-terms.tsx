import { useState, type ReactNode } from 'react';
import type { ClientStatement } from '../../../../shared/api/deposits.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import type { PaymentsState } from './use-payments.ts';

export function AcceptTerms({
  terms,
  payments,
}: {
  terms: ClientStatement['terms'];
  payments: PaymentsState;
}): ReactNode {
  const [name, setName] = useState('');
  const { error, isBusy, accept } = payments;
  return (
    <form
      noValidate
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        accept(name, terms.version);
      }}
    >
      <h3 className="eyebrow mb-2">First, the terms</h3>
      <section
        aria-label="Terms"
        tabIndex={0}
        className="card max-h-72 overflow-y-auto text-sm wrap-anywhere whitespace-pre-line"
      >
        {terms.text}
      </section>
      <Field
        label="Your full name"
        hint="Typing your name accepts the terms above."
        autoComplete="name"
        value={name}
        error={error?.field === 'name' ? error.message : undefined}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" look="primary" className="button-large max-sm:w-full" busy={isBusy}>
        Accept the terms
      </Button>
    </form>
  );
}
