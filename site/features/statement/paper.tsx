import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Statement } from '../../../shared/api/deposits.ts';
import { formatDate, formatTime, zoneLabel } from '../../../shared/time.ts';
import { Button } from '../../ui/button.tsx';
import { DialogBar } from '../../ui/dialog-bar.tsx';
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
        <Dialog isLight title={title} onClose={() => setOpen(false)}>
          {body}
          <DialogBar>
            <Button look="primary" onClick={() => window.print()}>
              Print
            </Button>
          </DialogBar>
          {createPortal(
            <article className="mx-auto hidden w-full max-w-xl py-8 print:block print:[body:has(>&)>:not(&)]:hidden!">
              <p className="border-line flex flex-wrap items-baseline justify-between gap-x-6 border-b pb-5">
                <span className="subtitle">{business.name}</span>{' '}
                <span className="text-muted text-sm">{business.email}</span>
              </p>
              <h1 className="title mt-12 mb-8">{title}</h1>
              {body}
            </article>,
            document.body,
          )}
        </Dialog>
      )}
    </>
  );
}
