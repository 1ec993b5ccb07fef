import { useLayoutEffect, useMemo, useState, type RefObject } from 'react';
import { layOut, type Place, type Size } from '../../../ui/masonry.ts';
import { watchPosition } from '../../../ui/watch-position.ts';

/** The strip under each photo that holds its controls. */
export const CAPTION = 44;

/** Scrolling is followed in steps of this many pixels, so most scroll events change nothing. */
const STEP = 200;

export interface Wall {
  places: Place[];
  height: number;
  /** The indexes of the photos on the screen, or within a screen of it. Only these are rendered. */
  near: number[];
}

function columnsAt(width: number): { columns: number; gap: number } {
  if (width < 600) return { columns: 2, gap: 6 };
  return { columns: width < 1500 ? 3 : 4, gap: width < 1000 ? 12 : 20 };
}

export function useWall(
  frame: RefObject<HTMLElement | null>,
  sizes: Size[],
  caption: number,
): Wall {
  const [width, setWidth] = useState(0);
  const [top, setTop] = useState(0);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    return watchPosition(() => {
      const box = element.getBoundingClientRect();
      setWidth(box.width);
      setTop(Math.round(-box.top / STEP) * STEP);
    });
  }, [frame]);

  const { places, height } = useMemo(() => {
    if (width === 0) return { places: [], height: 0 };
    const { columns, gap } = columnsAt(width);
    const column = (width - gap * (columns - 1)) / columns;
    const captioned = sizes.map((size) => ({
      width: column,
      height: (column * size.height) / size.width + caption,
    }));
    return layOut(captioned, { columns, width, gap });
  }, [sizes, width, caption]);

  const [from, to] = [top - innerHeight, top + 2 * innerHeight];
  const near: number[] = [];
  places.forEach((place, index) => {
    if (place.y + place.height > from && place.y < to) near.push(index);
  });
  return { places, height, near };
}
