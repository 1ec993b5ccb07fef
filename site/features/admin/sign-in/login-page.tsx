import { useEffect, type ReactNode } from 'react';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { withFields } from '../parts/form.ts';
import { Page } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { useSession } from '../session.ts';
import { localPath } from './local-path.ts';
import { PasswordField } from './password-field.tsx';

export function LoginPage(): ReactNode {
  const session = useSession().data;
  const login = useWrite('POST /api/admin/login');

  useEffect(() => {
    if (!session?.email) return;
    const next = new URLSearchParams(location.search).get('next');
    location.replace(localPath(next, location.origin) ?? '/admin');
  }, [session?.email]);

  const { error } = login;
  return (
    <div className="mx-auto min-h-svh max-w-md px-5 py-16 md:py-28">
      <Page title="Sign in">
        {session?.needsSetup && (
          <Notice title="No sign-in yet">
            Open the setup link that Longleaf printed when it started.
          </Notice>
        )}
        <form
          noValidate
          className="space-y-5"
          onSubmit={withFields<'email' | 'password'>((input) => login.mutate({ input }))}
        >
          <Field label="Email" name="email" type="email" autoComplete="username" />
          <PasswordField label="Password" name="password" autoComplete="current-password" />
          {error && (
            <Notice tone="bad">
              {error.code === 'unexpected' ? 'Sign-in failed. Please try again.' : error.message}
            </Notice>
          )}
          <Button type="submit" look="primary" className="w-full" busy={login.isPending}>
            Sign in
          </Button>
        </form>
        <p className="text-muted text-sm">
          Forgot your password? Run{' '}
          <code className="whitespace-nowrap">longleaf reset-password</code> on the server.
        </p>
        {session?.devBypass && <DevBypass />}
      </Page>
    </div>
  );
}

function DevBypass(): ReactNode {
  const bypass = useWrite('POST /api/admin/dev-bypass');
  return (
    <form
      className="border-line space-y-4 border-t pt-6"
      onSubmit={withFields<'token'>((input) => bypass.mutate({ input }))}
    >
      <Field label="Dev bypass token" name="token" autoComplete="off" />
      <WriteError write={bypass} />
      <Button type="submit" busy={bypass.isPending}>
        Enter with Dev Bypass
      </Button>
    </form>
  );
}
