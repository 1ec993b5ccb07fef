import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../../../api/client.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useSession } from '../session.ts';

export function SignedIn(): ReactNode {
  const email = useSession().data?.email;
  const signOut = useMutation({
    mutationFn: () => call('POST /api/admin/logout'),
    // A fresh page, so that no client's details stay in this one's memory.
    onSuccess: () => location.replace('/admin/login'),
  });
  return (
    <div className="-mt-5 md:-mt-7">
      <p className="text-muted flex flex-wrap items-center gap-x-4 text-sm wrap-anywhere">
        Signed in as {email}
        <Button
          look="quiet"
          className="px-0"
          busy={signOut.isPending}
          onClick={() => signOut.mutate()}
        >
          Sign Out
        </Button>
      </p>
      {signOut.error && <Notice tone="bad">Sign out failed: {signOut.error.message}</Notice>}
    </div>
  );
}
