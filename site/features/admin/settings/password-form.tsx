import type { ReactNode } from 'react';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { withFields } from '../parts/form.ts';
import { Section } from '../parts/section.tsx';
import { errorAt, WriteError } from '../parts/write-error.tsx';
import { useSession } from '../session.ts';
import { PasswordField } from '../sign-in/password-field.tsx';

export function PasswordForm(): ReactNode {
  const email = useSession().data?.email ?? '';
  const change = useWrite('PUT /api/admin/password');
  const submit = withFields<'current' | 'password'>((input, form) =>
    change.mutate({ input }, { onSuccess: () => form.reset() }),
  );
  return (
    <Section title="Your password">
      <form noValidate className="max-w-md space-y-5" onSubmit={submit}>
        <p className="text-muted text-sm wrap-anywhere">You sign in as {email}.</p>
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField
          label="Current password"
          name="current"
          autoComplete="current-password"
          error={errorAt(change, 'current')}
        />
        <PasswordField
          label="New password"
          name="password"
          autoComplete="new-password"
          hint="At least 15 characters."
          error={errorAt(change, 'password')}
        />
        <WriteError write={change} fields={['current', 'password']} />
        {change.isSuccess && (
          <Notice tone="good">Password changed. Your other devices are signed out.</Notice>
        )}
        <Button type="submit" busy={change.isPending}>
          Change password
        </Button>
      </form>
    </Section>
  );
}
