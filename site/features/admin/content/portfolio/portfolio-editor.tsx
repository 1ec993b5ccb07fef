import { useState, type ReactNode } from 'react';
import { countOf } from '../../../../../shared/amounts.ts';
import type { EditorDocument } from '../../../../../shared/api/content.ts';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { Empty } from '../../../../ui/notice.tsx';
import { useSelection } from '../../parts/use-selection.ts';
import { WriteError } from '../../parts/write-error.tsx';
import { Uploader } from '../../photos/uploads/uploader.tsx';
import { useArranging } from '../use-arranging.ts';
import { PORTFOLIO, type Entry } from './entries.ts';
import { PictureDialog } from './picture-dialog.tsx';
import { PortfolioGrid } from './portfolio-grid.tsx';
import { SamplesNotice } from './samples-notice.tsx';
import { SelectionBar } from './selection-bar.tsx';

const DESTINATION = {
  endpoint: '/api/admin/picture-uploads',
  metadata: { to: 'portfolio' },
  label: 'Portfolio',
  href: '/admin/site/portfolio',
};

export function PortfolioEditor({ documents }: { documents: EditorDocument[] }): ReactNode {
  const entries = documents as Entry[];
  const arranging = useArranging(PORTFOLIO, entries);
  const newestFirst = useWrite('POST /api/admin/site/newest-first');
  const [openId, setOpenId] = useState<string>();
  const [isSelecting, setSelecting] = useState(false);
  const selection = useSelection(entries);

  const open = entries.find(({ id }) => id === openId);
  const isArranged = entries.some(({ values }) => values.order !== null);

  function toggleSelecting(): void {
    selection.set([]);
    setSelecting(!isSelecting);
  }

  function forgetOrder(): void {
    if (confirm('Forget your own order, and show the newest first?')) newestFirst.mutate({});
  }

  return (
    <div className="space-y-4">
      <Uploader destination={DESTINATION} />
      <SamplesNotice />
      <WriteError write={{ error: arranging.error ?? newestFirst.error }} />
      {entries.length === 0 ? (
        <Empty>No pictures yet. Each one that you add is live within seconds.</Empty>
      ) : (
        <div className="flex items-center gap-2">
          <p className="text-muted grow text-sm">
            {countOf(entries.length, 'picture')},{' '}
            {isArranged ? 'in your order. New ones follow those you placed.' : 'newest first'}
          </p>
          {isArranged && (
            <Button look="quiet" className="shrink-0" onClick={forgetOrder}>
              Newest first
            </Button>
          )}
          <Button className="button-small" onClick={toggleSelecting}>
            {isSelecting ? 'Done' : 'Select'}
          </Button>
        </div>
      )}
      <PortfolioGrid
        entries={entries}
        selection={selection}
        isSelecting={isSelecting}
        onTap={isSelecting ? selection.toggle : (id) => setOpenId(id)}
        onMove={arranging.move}
      />
      {isSelecting && entries.length > 0 && (
        <SelectionBar entries={entries} selection={selection} arranging={arranging} />
      )}
      {open && (
        <PictureDialog entry={open} entries={entries} arranging={arranging} onOpen={setOpenId} />
      )}
    </div>
  );
}
