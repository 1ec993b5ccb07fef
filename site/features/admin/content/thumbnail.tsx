import type { ReactNode } from 'react';
import type { EditorPicture } from '../../../../shared/api/content.ts';

/** The whole picture, in a square cell. */
export function Thumbnail({ picture }: { picture: EditorPicture }): ReactNode {
  return (
    <img
      src={picture.thumbnailUrl}
      alt=""
      loading="lazy"
      decoding="async"
      draggable={false}
      className="bg-wash aspect-square w-full object-contain"
    />
  );
}
