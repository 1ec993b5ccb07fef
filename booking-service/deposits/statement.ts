import type { ClientStatement, OwnerStatement, Statement } from '../../shared/api/deposits.ts';
import type { Booking } from '../bookings/booking.ts';
import { today } from '../calendar/clock.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';
import { accountOf, areDownloadsHeld, type Account } from './account.ts';
import { currentTerms, getAgreement } from './agreement.ts';
import { isProcessing } from './checkouts.ts';
import { decisionsOn } from './decisions.ts';
import { ledgerOf } from './ledger.ts';
import { paymentSettings } from './settings.ts';
import { takesCards } from './stripe.ts';

function statementOf(context: Context, booking: Booking, account: Account): Statement {
  const { id, reference, name, date, time, status } = booking;
  const { quote, paid, balance, due } = account;
  return {
    business: currentContent(context).site,
    reference,
    clientName: name,
    date,
    time,
    timeZone: context.config.TIME_ZONE,
    status,
    quote,
    paid,
    balance,
    due,
    isProcessing: isProcessing(context, id),
    downloadsHeld: areDownloadsHeld(context, id),
    agreement: getAgreement(context, id) ?? null,
    receipts: ledgerOf(context, id).filter((entry) => !entry.isVoid),
  };
}

export function clientStatement(context: Context, booking: Booking): ClientStatement {
  const statement = statementOf(context, booking, accountOf(context, booking));
  return {
    ...statement,
    terms: currentTerms(context, booking),
    takesCards: takesCards(context),
    instructions: statement.agreement && paymentSettings(context).instructions,
  };
}

export function ownerStatement(context: Context, booking: Booking): OwnerStatement {
  const account = accountOf(context, booking);
  const { extras, sessionTaxed, travelTaxed } = account;
  const statement = statementOf(context, booking, account);
  return {
    ...statement,
    parts: {
      price: booking.priceCents,
      travelFee: booking.travelFeeCents,
      extras,
      sessionTaxed,
      travelTaxed,
    },
    holdsDownloads: account.holdsDownloads ?? paymentSettings(context).holdsDownloads,
    today: today(context),
    ledger: ledgerOf(context, booking.id),
    decisions: decisionsOn(context, booking.id),
  };
}
