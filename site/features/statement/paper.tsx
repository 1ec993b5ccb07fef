import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Statement } from '../../../shared/api/deposits.ts';
import { formatDate, formatTime, zoneLabel } from '../../../shared/time.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

interface Props {
  /** On the button that opens it. */
  label: ReactNode;
  title: string;
  statement: Statement;
  children: ReactNode;
}

/**
 * A document to read and print. While it is open, it is all that the page prints. It may be passed
 * on, so it leaves out the reference, which opens the photos.
 */
export function Paper({ label, title, statement, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { business, clientName, date, time, timeZone } = statement;
  const body = (
    <div className="space-y-6">
      <dl className="facts">
        <dt>From</dt>
        <dd>{business.name}</dd>
        <dt>For</dt>
        <dd>{clientName}</dd>
        <dt>Session</dt>
        <dd>
          {formatDate(date, { dateStyle: 'long' })}, {formatTime(time)} {zoneLabel(timeZone)}
        </dd>
      </dl>
      {children}
    </div>
  );

  return (
    <>
      <Button look="quiet" className="shrink-0" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {body}
          <Button look="primary" className="mt-6" onClick={() => window.print()}>
            Print
          </Button>
          {createPortal(
            <article className="mx-auto hidden max-w-xl py-8 print:block print:[body:has(>&)>:not(&)]:hidden!">
              <p className="eyebrow">
                {business.name} · {business.email}
              </p>
              <h1 className="title mt-3 mb-8">{title}</h1>
              {body}
            </article>,
            document.body,
          )}
        </Dialog>
      )}
    </>
  );
}
