import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { withFields } from '../parts/form.ts';
import { Page } from '../parts/section.tsx';
import { errorAt, WriteError } from '../parts/write-error.tsx';
import { useSession } from '../session.ts';
import { PasswordField } from './password-field.tsx';

export function SetupPage(): ReactNode {
  const session = useSession().data;
  const setup = useWrite('POST /api/admin/setup');
  if (session?.needsSetup === false) return <Redirect replace to="/admin" />;

  const submit = withFields<'email' | 'password'>((fields) =>
    setup.mutate({ input: { ...fields, token: location.hash.slice(1) } }),
  );
  return (
    <div className="mx-auto min-h-svh max-w-md px-5 py-16 md:py-28">
      <Page title="Welcome to your studio">
        <p className="text-muted">
          Choose how you will sign in. Booking requests go to this address too.
        </p>
        <form noValidate className="space-y-5" onSubmit={submit}>
          <Field
            label="Email"
            name="email"
            type="email"
            autoComplete="username"
            error={errorAt(setup, 'email')}
          />
          <PasswordField
            label="Password"
            name="password"
            autoComplete="new-password"
            hint="At least 15 characters. A few ordinary words will do."
            error={errorAt(setup, 'password')}
          />
          <WriteError write={setup} fields={['email', 'password']} />
          <Button type="submit" look="primary" className="w-full" busy={setup.isPending}>
            Create my sign-in
          </Button>
        </form>
      </Page>
    </div>
  );
}
