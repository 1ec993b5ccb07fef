import {
  useEffect,
  useRef,
  useState,
  type ChangeEvent,
  type DragEvent,
  type ReactNode,
} from 'react';
import { MAX_PHOTO_BYTES, PHOTO_FORMATS } from '../../../../../shared/photo.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { chosenFiles, droppedFiles } from './dropped-files.ts';

const ACCEPTED = Object.values(PHOTO_FORMATS)
  .flatMap(({ type, extensions }) => [type, ...extensions.map((extension) => `.${extension}`)])
  .join();

const holdsFiles = (transfer: DataTransfer | null): boolean =>
  Boolean(transfer?.types.includes('Files'));

/** A file dropped beside the zone would otherwise be opened by the browser, in place of the admin. */
function useMissedDropsIgnored(): void {
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(
        type,
        (event) => holdsFiles(event.dataTransfer) && event.preventDefault(),
        stop,
      );
    }
    return () => stop.abort();
  }, []);
}

export function DropZone({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  const photosInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [problem, setProblem] = useState('');
  useMissedDropsIgnored();

  function take(files: File[]): void {
    setProblem(files.length > 0 ? '' : 'There were no files in that.');
    if (files.length > 0) onFiles(files);
  }

  function onChoose({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    take(chosenFiles(input.files));
    input.value = '';
  }

  function onDrop({ dataTransfer }: DragEvent): void {
    setOver(false);
    if (!holdsFiles(dataTransfer)) return;
    droppedFiles(dataTransfer).then(take, () =>
      setProblem('That folder could not be read, so nothing was added. Try Choose a folder.'),
    );
  }

  return (
    <>
      <div
        role="group"
        aria-label="Add photos"
        onDragOver={(event) => setOver(holdsFiles(event.dataTransfer))}
        onDragLeave={() => setOver(false)}
        onDrop={onDrop}
        className={`flex flex-wrap items-center justify-between gap-x-8 gap-y-4 rounded-sm border border-dashed p-5 transition-colors md:p-8 ${isOver ? 'border-pine bg-pine-wash' : 'border-edge'}`}
      >
        <div>
          <p className="font-serif text-xl">
            <span className="pointer-coarse:hidden">Drop photos or a folder here</span>
            <span className="hidden pointer-coarse:inline">Add photos</span>
          </p>
          <p className="text-muted mt-1 text-sm">
            JPEG, PNG, WebP, TIFF, AVIF or HEIC, up to {MAX_PHOTO_BYTES / 1024 / 1024}&nbsp;MB each.
            Locations are removed.
          </p>
        </div>
        <div className="flex flex-wrap gap-x-4 gap-y-1">
          <Button onClick={() => photosInput.current?.click()}>Choose photos</Button>
          <Button look="quiet" className="px-0" onClick={() => folderInput.current?.click()}>
            Choose a folder
          </Button>
        </div>
        <input
          ref={photosInput}
          aria-label="Photos to add"
          type="file"
          hidden
          multiple
          accept={ACCEPTED}
          onChange={onChoose}
        />
        <input
          ref={folderInput}
          aria-label="Folder to add"
          type="file"
          hidden
          {...{ webkitdirectory: '' }}
          onChange={onChoose}
        />
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </>
  );
}
