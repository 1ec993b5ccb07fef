import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { EditorPicture } from '../../../../../shared/api/content.ts';
import { TextArea } from '../../../../ui/field.tsx';

const STEP = 0.05;
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;
const within = (fraction: number): number =>
  Math.round(Math.min(Math.max(fraction, 0), 1) * 100) / 100;

interface Props {
  picture: EditorPicture;
  onChange: (picture: EditorPicture) => void;
}

/** A picture's focal point, with the crops that it leads to, and its description. */
export function PictureDetails({ picture, onChange }: Props): ReactNode {
  const { x, y } = picture.hotspot;
  const place = (x: number, y: number): void =>
    onChange({ ...picture, hotspot: { x: within(x), y: within(y) } });

  function onClick({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    // Enter and Space make a click that has no position.
    if (detail === 0) return;
    const box = currentTarget.getBoundingClientRect();
    place((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const nudge = NUDGES[event.key];
    if (!nudge) return;
    event.preventDefault();
    place(x + nudge[0], y + nudge[1]);
  }

  return (
    <div className="space-y-3">
      <div className="flex items-start gap-3">
        <button
          type="button"
          aria-label={`Focal point, ${percent(x)} across and ${percent(y)} down. The arrow keys move it.`}
          className="bg-wash relative min-w-0 cursor-crosshair!"
          style={{ width: `${(15 * picture.width) / picture.height}rem` }}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          <img
            src={picture.url}
            alt=""
            width={picture.width}
            height={picture.height}
            className="w-full"
          />
          <span
            className="border-paper ring-ink/60 absolute size-7 -translate-1/2 rounded-full border-2 ring-1"
            style={{ left: percent(x), top: percent(y) }}
          />
        </button>
        <div className="w-16 shrink-0 space-y-2 sm:w-24">
          {['aspect-2/3', 'aspect-video'].map((shape) => (
            <img
              key={shape}
              src={picture.url}
              alt=""
              className={`w-full object-cover ${shape}`}
              style={{ objectPosition: `${percent(x)} ${percent(y)}` }}
            />
          ))}
        </div>
      </div>
      <p className="text-muted text-sm">Tap what must stay in view when a page crops it.</p>
      <TextArea
        label="Description"
        hint="What it shows, for people who cannot see it and for search engines."
        rows={2}
        maxLength={300}
        value={picture.alt}
        onChange={(event) => onChange({ ...picture, alt: event.target.value })}
      />
    </div>
  );
}
