import type { ReactNode } from 'react';
import type { Picture as Source } from '../../../shared/content.ts';
import { Picture } from '../../ui/picture.tsx';
import { wallPlaces } from './wall-places.ts';

const SIZES = '(min-width: 90rem) 420px, (min-width: 48rem) 29vw, 44vw';
const ON_FIRST_SCREEN = 6;

export function firstOfWall(pictures: Source[]): { picture: Source; sizes: string }[] {
  return pictures.slice(0, ON_FIRST_SCREEN).map((picture) => ({ picture, sizes: SIZES }));
}

interface Props {
  pictures: Source[];
  /** Whether the page opens on the wall, so that its first pictures should not wait. */
  opensPage?: boolean;
  /** How many earlier pages hold. */
  before?: number;
  /** How many there are from here on, when later pages hold more. */
  total?: number;
}

/** Each picture is a plain link to its largest size, which wall-script.ts opens in the lightbox. */
export function Wall({
  pictures,
  opensPage,
  before = 0,
  total = pictures.length,
}: Props): ReactNode {
  const { wall, tiles } = wallPlaces(pictures);
  return (
    <ul className="wall" style={wall} data-before={before} data-total={total}>
      {pictures.map((picture, index) => (
        <li key={picture.id} style={tiles[index]}>
          <a
            href={picture.sources.at(-1)?.url}
            data-photo={picture.id}
            aria-label={picture.alt ? undefined : 'Open photograph'}
          >
            <Picture
              picture={picture}
              sizes={SIZES}
              loading={opensPage && index < ON_FIRST_SCREEN ? 'first' : 'lazy'}
            />
          </a>
          <SampleMark picture={picture} />
        </li>
      ))}
    </ul>
  );
}

export function SampleMark({ picture }: { picture: Source }): ReactNode {
  return picture.sample && <span className="sample-mark">Sample</span>;
}

export function NoPictures(): ReactNode {
  return (
    <p className="lede border-line max-w-none border-t py-10">
      No photographs here yet. Add some in{' '}
      <a href="/admin" rel="nofollow" className="link">
        /admin
      </a>
      .
    </p>
  );
}
