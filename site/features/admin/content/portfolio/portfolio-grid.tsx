import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/icon.tsx';
import { useDragging, type Move } from '../../parts/use-dragging.ts';
import type { Selection } from '../../parts/use-selection.ts';
import { Thumbnail } from '../thumbnail.tsx';
import type { Entry } from './entries.ts';

const DROP_MARKS = {
  before: 'shadow-[-4px_0_var(--color-pine)]',
  after: 'shadow-[4px_0_var(--color-pine)]',
};

interface Props {
  entries: Entry[];
  selection: Selection<Entry>;
  isSelecting: boolean;
  onTap: (id: string, isRange: boolean) => void;
  onMove: Move;
}

/** With a mouse, pictures can be dragged into order. The dialog has buttons that do the same. */
export function PortfolioGrid({
  entries,
  selection,
  isSelecting,
  onTap,
  onMove,
}: Props): ReactNode {
  const dragging = useDragging(entries, selection, onMove);
  return (
    <ul
      aria-label="Portfolio"
      className="grid grid-cols-3 gap-x-2 gap-y-3 sm:grid-cols-4 md:gap-x-3 lg:grid-cols-6"
    >
      {entries.map(({ id, values }, index) => {
        const { dropSide, ...handlers } = dragging.propsFor(id, index);
        return (
          <li key={id} className={dropSide && DROP_MARKS[dropSide]}>
            <div draggable {...handlers}>
              <button
                type="button"
                aria-pressed={isSelecting ? selection.has(id) : undefined}
                className="outline-pine relative block w-full text-left hover:[&_img]:opacity-85 aria-pressed:outline-2"
                onClick={(event) => onTap(id, event.shiftKey)}
              >
                <Tile values={values} number={index + 1} isSelected={selection.has(id)} />
              </button>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

interface TileProps {
  values: Entry['values'];
  number: number;
  isSelected: boolean;
}

function Tile({ values: { picture, category }, number, isSelected }: TileProps): ReactNode {
  return (
    <>
      <Thumbnail picture={picture} />
      <span className="sr-only">{picture.alt || `Picture ${number}`}</span>
      <span className="text-muted block truncate px-0.5 pt-1 text-xs">
        {category || 'No category'}
      </span>
      {(picture.sample || !picture.alt) && (
        <span className="badge bg-paper absolute top-1 left-1 px-2">
          {picture.sample ? 'Sample' : 'Describe'}
        </span>
      )}
      {isSelected && (
        <span className="bg-pine text-paper absolute top-1 right-1 rounded-full p-1">
          <Icon name="check" className="size-4" />
        </span>
      )}
    </>
  );
}
