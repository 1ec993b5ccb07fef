import { useState, type ReactNode } from 'react';
import type { EditorDocument } from '../../../../shared/api/content.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Empty } from '../../../ui/notice.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { DocumentForm } from './form/document-form.tsx';
import type { FieldSpec, Values } from './form/fields.ts';
import { useArranging } from './use-arranging.ts';

export interface ListSpec {
  noun: string;
  empty: string;
  canRemove: boolean;
  describe(values: Values): { title: string; detail: string; badge?: string };
}

interface Props {
  type: string;
  fields: FieldSpec[];
  list: ListSpec;
  documents: EditorDocument[];
}

const NEW = 'new';

/** Services, questions or testimonials, in the order that visitors see them. */
export function DocumentList({ type, fields, list, documents }: Props): ReactNode {
  const [openId, setOpenId] = useState<string>();
  const arranging = useArranging(type, documents);
  const open = documents.find(({ id }) => id === openId);
  const close = (): void => setOpenId(undefined);

  return (
    <div className="max-w-2xl space-y-4">
      <WriteError write={arranging} />
      {documents.length === 0 && <Empty>{list.empty}</Empty>}
      <ul>
        {documents.map(({ id, values }, index) => {
          const { title, detail, badge } = list.describe(values);
          return (
            <li key={id} className="border-line flex items-center border-b">
              <button
                type="button"
                className="group min-w-0 grow py-3 pr-2 text-left"
                onClick={() => setOpenId(id)}
              >
                <span className="text-pine font-medium underline-offset-4 group-hover:underline">
                  {title}
                </span>{' '}
                {badge && <span className="badge">{badge}</span>}
                <span className="text-muted block truncate text-sm">{detail}</span>
              </button>
              {[
                { way: 'up', place: index - 1, isAtEnd: index === 0, turn: '-rotate-90' },
                {
                  way: 'down',
                  place: index + 2,
                  isAtEnd: id === documents.at(-1)?.id,
                  turn: 'rotate-90',
                },
              ].map(({ way, place, isAtEnd, turn }) => (
                <Button
                  key={way}
                  look="quiet"
                  aria-label={`Move ${way}: ${title}`}
                  disabled={isAtEnd}
                  busy={arranging.isBusy}
                  onClick={() => arranging.moveTo([id], place)}
                >
                  <Icon name="arrow" className={`size-4 ${turn}`} />
                </Button>
              ))}
            </li>
          );
        })}
      </ul>
      <Button onClick={() => setOpenId(NEW)}>Add a {list.noun}</Button>

      {(open || openId === NEW) && (
        <Dialog title={`${open ? 'Edit' : 'New'} ${list.noun}`} onClose={close}>
          <DocumentForm
            type={type}
            fields={fields}
            document={open}
            onSaved={close}
            onRemove={
              open && list.canRemove
                ? () => arranging.remove([open.id], `Remove this ${list.noun}?`, close)
                : undefined
            }
          />
        </Dialog>
      )}
    </div>
  );
}
