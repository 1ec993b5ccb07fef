import type { ReactNode } from 'react';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { WriteError } from '../../parts/write-error.tsx';
import { useSite } from '../use-site.ts';

export function SamplesNotice(): ReactNode {
  const { data: site } = useSite();
  const remove = useWrite('POST /api/admin/site/remove-samples');
  const areShown = site?.checklist.some(({ step, done }) => step === 'samples' && !done);
  if (!areShown || remove.isSuccess) return null;

  function onClick(): void {
    if (confirm('Remove the sample pictures from every page?')) remove.mutate({});
  }

  return (
    <div className="bg-wash flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-sm px-4 py-3 text-sm">
      <p>Your site is showing sample pictures.</p>
      <Button className="button-small" busy={remove.isPending} onClick={onClick}>
        Remove the samples
      </Button>
      <WriteError write={remove} />
    </div>
  );
}
