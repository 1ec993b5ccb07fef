import type { ReactNode } from 'react';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox, TextArea } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { withFields } from '../parts/form.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { errorAt, WriteError } from '../parts/write-error.tsx';

const STRIPE_STATES = {
  off: 'Card payment is off. To turn it on, set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET and restart.',
  test: 'Stripe is in test mode, so no real card can be charged.',
  live: 'Clients pay through Stripe Checkout.',
};

export function PaymentSettings(): ReactNode {
  const settings = useRead('GET /api/admin/payment-settings', {});
  const save = useWrite('PUT /api/admin/payment-settings');
  const submit = withFields<'instructions' | 'hold'>(({ instructions, hold }) =>
    save.mutate({ input: { instructions, holdsDownloads: Boolean(hold) } }),
  );

  return (
    <Section title="Payments">
      <Loaded query={settings}>
        {({ instructions, holdsDownloads, stripe, webhookUrl }) => (
          <form noValidate className="max-w-xl space-y-4" onSubmit={submit} onChange={save.reset}>
            <div>
              <p>{STRIPE_STATES[stripe]}</p>
              <p className="text-muted mt-1 text-sm wrap-anywhere">
                Stripe’s webhook goes to {webhookUrl}
              </p>
            </div>
            <TextArea
              label="How to pay you directly"
              name="instructions"
              defaultValue={instructions}
              hint="Your Venmo name, your Zelle address, or where to send a check. A client sees it once she has accepted the terms."
              error={errorAt(save, 'instructions')}
            />
            <Checkbox
              label="Hold full-size downloads until the balance is paid"
              name="hold"
              defaultChecked={holdsDownloads}
            />
            <p className="text-muted text-sm">
              Each booking can make an exception. The deposit rate, sales tax and terms are with
              your policies, under Site.
            </p>
            <WriteError write={save} fields={['instructions']} />
            {save.isSuccess && <Notice tone="good">Payment settings saved.</Notice>}
            <Button type="submit" look="primary" busy={save.isPending}>
              Save payment settings
            </Button>
          </form>
        )}
      </Loaded>
    </Section>
  );
}
