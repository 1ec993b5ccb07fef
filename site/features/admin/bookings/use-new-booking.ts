import type { UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Output } from '../../../../shared/api.ts';
import type { Inquiry } from '../../../../shared/api/mail.ts';
import type { Status } from '../../../../shared/booking.ts';
import { AppError } from '../../../../shared/errors.ts';
import { parseMoney } from '../../../../shared/money.ts';
import type { WallTime } from '../../../../shared/time.ts';
import type { CallOptions } from '../../../api/client.ts';
import { useWrite } from '../../../api/queries.ts';
import { numberIn } from '../parts/typed-number.ts';
import { DETAILS, type Detail } from './details-fields.tsx';

type Create = 'POST /api/admin/bookings';
export type FieldName =
  Detail | 'serviceId' | 'status' | 'price' | 'minutes' | 'privateNotes' | 'notify';
type Fields = Record<FieldName, string>;

interface NewBooking {
  write: UseMutationResult<Output<Create>, AppError, CallOptions<Create>>;
  error: AppError | null;
  submit: (fields: Fields, when: WallTime) => void;
  send: (options: CallOptions<Create>) => void;
}

/** An inquiry that becomes a booking has had its answer. */
export function useNewBooking(inquiry: Inquiry | undefined): NewBooking {
  const write = useWrite('POST /api/admin/bookings');
  const mark = useWrite('PATCH /api/admin/inquiries/:id');
  const [, navigate] = useLocation();
  const [badPrice, setBadPrice] = useState<AppError | null>(null);

  function send(options: CallOptions<Create>): void {
    write.mutate(options, {
      onSuccess: ({ reference }) => {
        if (inquiry) mark.mutate({ params: { id: inquiry.id }, input: { answered: true } });
        navigate(`/admin/bookings/${reference}`, { replace: true });
        scrollTo(0, 0);
      },
    });
  }

  function submit(fields: Fields, when: WallTime): void {
    const priceCents = fields.price.trim() ? parseMoney(fields.price) : undefined;
    if (priceCents === null) {
      return setBadPrice(
        new AppError('invalid', 'Please enter an amount such as $1,250 or 62.50.', 'price'),
      );
    }
    setBadPrice(null);
    send({
      input: {
        ...when,
        serviceId: fields.serviceId,
        details: {
          ...Object.fromEntries(DETAILS.map((name) => [name, fields[name]])),
          name: fields.name,
        },
        priceCents,
        minutes: fields.minutes.trim() ? numberIn(fields.minutes, 'minutes') : undefined,
        status: (fields.status as Status | '') || undefined,
        privateNotes: fields.privateNotes,
        notify: fields.notify === 'on',
      },
    });
  }

  return { write, error: badPrice ?? write.error, submit, send };
}
