import type { ReactNode } from 'react';
import { PaymentSettings } from '../money/payment-settings.tsx';
import { Page } from '../parts/section.tsx';
import { PasswordForm } from './password-form.tsx';

export default function SettingsPage(): ReactNode {
  return (
    <Page title="Settings">
      <div className="grid gap-x-16 gap-y-8 lg:grid-cols-2">
        <PaymentSettings />
        <PasswordForm />
      </div>
    </Page>
  );
}
