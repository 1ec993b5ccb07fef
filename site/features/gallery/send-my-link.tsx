import { useDeferredValue, type ReactNode } from 'react';
import { call } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';

/** The answer is the same for every address, so it tells nobody who is a client. */
export function SendMyLink(): ReactNode {
  // Until the script has come, the browser would send the form itself, with her email in the address.
  const isReady = useDeferredValue(true, false);
  const sending = useAction(async (email: string) => {
    await call('POST /api/send-link', { input: { email } });
    return email.trim();
  });

  return (
    <details>
      <summary className="disclosure">Lost your private link?</summary>
      <form
        noValidate
        className="mt-2 max-w-md space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          void sending.run(String(new FormData(event.currentTarget).get('email')));
        }}
      >
        <Field
          label="The email you booked with"
          name="email"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          error={sending.error?.message}
        />
        <Button type="submit" disabled={!isReady} busy={sending.isBusy}>
          Send me my link
        </Button>
        {sending.result && (
          <Notice tone="good" className="wrap-anywhere">
            If there is a booking for {sending.result}, its link is on the way. It can take a few
            minutes, and may land in spam.
          </Notice>
        )}
      </form>
    </details>
  );
}
