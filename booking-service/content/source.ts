import type { Picture } from '../../shared/content.ts';
import type { QueriedImage } from './validate.ts';

/** What only the source knows of a picture: its addresses, and its shape after any crop. */
export type Rendition = Pick<Picture, 'width' | 'height' | 'hotspot' | 'sources' | 'shareUrl'>;

export interface PictureFile {
  /** The document's id, with no dot in it. Adding the same id again changes nothing. */
  id: string;
  /** An upright JPEG with no location in it. */
  jpeg: Buffer;
}

export interface NewPortfolioPicture extends PictureFile {
  alt?: string;
  category?: string;
}

/** Where content lives. A service has exactly one. */
export interface ContentSource {
  /** Where the owner edits, when that is not /admin. */
  studioUrl: string | null;
  /** Runs at each start, before anything is fetched. */
  open?(): void;
  /** Runs whenever the live site is found, or made, to match the source. */
  tidy?(): void;
  /** The answer to the one query, as yet unchecked. */
  fetch(signal: AbortSignal): Promise<unknown>;
  render(image: QueriedImage): Rendition;
  add(picture: NewPortfolioPicture): Promise<void>;
  /** Gives what `add` put up another file, on every page that shows it. */
  replace(picture: PictureFile): Promise<void>;
  /** Removes a portfolio picture with its files. It is no error if there is none. */
  remove(id: string): Promise<void>;
}
