import type { ComponentProps, ReactNode } from 'react';
import { formatBytes } from '../../../../shared/amounts.ts';
import type { DownloadSize } from '../../../../shared/gallery.ts';
import { Button } from '../../../ui/button.tsx';
import type { Photos } from '../use-photos.ts';
import { bytesOf } from './download-link.tsx';
import type { Downloads } from './use-downloads.ts';

interface Props {
  photos: Photos;
  downloads: Downloads;
  size: DownloadSize;
  zipNoun: 'images' | 'photos';
}

function SizedButton({
  detail,
  children,
  ...rest
}: { detail: string } & ComponentProps<typeof Button>): ReactNode {
  return (
    <Button
      className="flex-col gap-0 px-2 py-0 text-xs min-[24rem]:px-2.5 min-[24rem]:text-[0.8125rem] sm:flex-row sm:gap-2 sm:px-5 sm:text-sm"
      {...rest}
    >
      {children} <span className="text-xs font-normal tabular-nums">{detail}</span>
    </Button>
  );
}

export function DownloadButtons({ photos, downloads, size, zipNoun }: Props): ReactNode {
  const { shown, selected, isComplete, view } = photos;
  const isWorking = downloads.state?.step === 'working';
  const isAll = selected.length === shown.length;
  const weigh = (some: typeof shown): string =>
    isComplete ? formatBytes(bytesOf(some, size)) : '…';
  const zip = (which: 'all' | 'selected' | 'favorite', some?: typeof shown): void =>
    void downloads.zip({ name: `${which}-${zipNoun}`, size, photoIds: some?.map(({ id }) => id) });

  return (
    <div className="grid w-full grid-cols-[1fr_auto_auto] items-center gap-1 sm:gap-3">
      <label className="mr-auto flex min-h-11 cursor-pointer items-center gap-2 text-xs leading-tight min-[24rem]:text-[0.8125rem] sm:text-sm">
        <input
          type="checkbox"
          className="size-[1.125rem] shrink-0"
          checked={isAll && selected.length > 0}
          disabled={!isComplete}
          ref={(box) => void (box && (box.indeterminate = !isAll && selected.length > 0))}
          onChange={photos.toggleAll}
        />
        Select all
      </label>
      <SizedButton
        detail={
          selected.length > 0
            ? `${isComplete ? `${selected.length.toLocaleString('en-US')} · ` : ''}${weigh(selected)}`
            : 'None'
        }
        busy={isWorking}
        disabled={!isComplete}
        onClick={() => zip('selected', selected)}
      >
        Download Selected
      </SizedButton>
      <SizedButton
        look="primary"
        detail={weigh(shown)}
        busy={isWorking}
        disabled={view.onlyFavorites && !isComplete}
        onClick={() => (view.onlyFavorites ? zip('favorite', shown) : zip('all'))}
      >
        <span>
          Download {view.onlyFavorites ? <span className="max-sm:sr-only">Favorites</span> : 'All'}
        </span>
      </SizedButton>
    </div>
  );
}
