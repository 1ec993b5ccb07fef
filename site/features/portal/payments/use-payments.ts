import { useCallback, useEffect, useState } from 'react';
import type { ClientStatement } from '../../../../shared/api/deposits.ts';
import type { AppError } from '../../../../shared/errors.ts';
import { SECOND } from '../../../../shared/time.ts';
import { call } from '../../../api/client.ts';

const POLL_EVERY = 2 * SECOND;
const MOST_POLLS = 45;

export interface PaymentsState {
  statement: ClientStatement | undefined;
  loadError: AppError | undefined;
  /** Of her last attempt to accept or to pay. */
  error: AppError | undefined;
  isBusy: boolean;
  /** She is back from Stripe, whose word on the payment has yet to reach the service. */
  isAwaitingStripe: boolean;
  reload(): void;
  accept(name: string, version: string): void;
  pay(cents: number): void;
}

/** The return address proves nothing. It only says which amount to stop asking for, for a moment. */
function paidBeforeCheckout(): number | null {
  const paid = new URLSearchParams(location.search).get('paid-before');
  return paid === null ? null : Number(paid);
}

export function usePayments(bookingId: string): PaymentsState {
  const [statement, setStatement] = useState<ClientStatement>();
  const [loadError, setLoadError] = useState<AppError>();
  const [error, setError] = useState<AppError>();
  const [isBusy, setBusy] = useState(false);
  const [paidBefore] = useState(paidBeforeCheckout);
  const [polls, setPolls] = useState(0);

  const reload = useCallback(
    () =>
      call('GET /api/visits/:bookingId/payments', { params: { bookingId } }).then((loaded) => {
        setStatement(loaded);
        setLoadError(undefined);
      }, setLoadError),
    [bookingId],
  );

  // She may come back from her bank's app, another tab, or Stripe's page by the Back button.
  useEffect(() => {
    void reload();
    const onReturn = (): void => {
      if (document.hidden) return;
      setBusy(false);
      void reload();
    };
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [reload]);

  const isAwaitingStripe = statement?.paid === paidBefore && polls < MOST_POLLS;
  useEffect(() => {
    if (!isAwaitingStripe) return;
    const timer = setTimeout(() => reload().then(() => setPolls(polls + 1)), POLL_EVERY);
    return () => clearTimeout(timer);
  }, [isAwaitingStripe, polls, reload]);

  /** A refusal usually means that the terms or the amount have changed, so both are read again. */
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setError(undefined);
    const outcome = await work().catch(setError);
    if (outcome === 'leaving') return;
    await reload();
    setBusy(false);
  }

  const params = { bookingId };
  return {
    statement,
    loadError,
    error,
    isBusy,
    isAwaitingStripe,
    reload,
    accept: (name, version) =>
      attempt(() =>
        call('POST /api/visits/:bookingId/agreement', { params, input: { name, version } }),
      ),
    pay: (cents) =>
      attempt(async () => {
        const { url } = await call('POST /api/visits/:bookingId/checkout', {
          params,
          input: { cents },
        });
        location.assign(url);
        return 'leaving';
      }),
  };
}
