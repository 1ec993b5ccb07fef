import type { PaymentSettings } from '../../shared/api/deposits.ts';
import type { Context } from '../platform/context.ts';

export function paymentSettings({ db }: Context): PaymentSettings {
  const row = db.get<{ instructions: string; holds_downloads: number }>(
    'SELECT * FROM payment_settings',
  );
  return { instructions: row?.instructions ?? '', holdsDownloads: row?.holds_downloads === 1 };
}

export function savePaymentSettings({ db }: Context, settings: PaymentSettings): void {
  db.run(
    'UPDATE payment_settings SET instructions = ?, holds_downloads = ?',
    settings.instructions,
    Number(settings.holdsDownloads),
  );
}
