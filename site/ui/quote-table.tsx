import type { ReactNode } from 'react';
import { quoteRows, type QuoteRow } from '../../shared/payments.ts';
import type { Quote } from '../../shared/quote.ts';

/** `more` follows the quote's own rows, for what is paid and what is left. */
export function QuoteTable({ quote, more }: { quote: Quote; more?: QuoteRow[] }): ReactNode {
  return (
    <dl>
      {quoteRows(quote, more).map(({ label, amount, isTotal }, index) => (
        <div
          key={index}
          className={`flex items-baseline justify-between gap-6 py-1.5 ${isTotal ? 'border-line mt-1.5 border-t pt-3 font-medium' : ''}`}
        >
          <dt className={`min-w-0 wrap-anywhere ${isTotal ? '' : 'text-muted'}`}>{label}</dt>
          <dd className="shrink-0 tabular-nums">{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
