import { useLayoutEffect, useState, type RefObject } from 'react';
import { watchPosition } from '../../../../ui/watch-position.ts';

const GAP = 8;
const CAPTION = 24;
const SPARE_ROWS = 2;

export interface Rows {
  columns: number;
  /** Of a cell, and of the square in it that the photo fits. */
  side: number;
  columnStep: number;
  rowStep: number;
  first: number;
  /** Not included. */
  last: number;
}

function measure(grid: HTMLElement): Rows {
  const { width, top } = grid.getBoundingClientRect();
  const columns = Math.max(Math.floor(width / 150), 3);
  const columnStep = (width + GAP) / columns;
  const rowStep = columnStep + CAPTION;
  const first = Math.max(Math.floor(-top / rowStep) - SPARE_ROWS, 0);
  const last = first + Math.ceil(innerHeight / rowStep) + 2 * SPARE_ROWS + 1;
  return { columns, side: columnStep - GAP, columnStep, rowStep, first, last };
}

/** Which rows of an even grid are near the screen. Only those are drawn, however many there are. */
export function useVisibleRows(grid: RefObject<HTMLElement | null>): Rows | undefined {
  const [rows, setRows] = useState<Rows>();

  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return;
    return watchPosition(() => {
      const next = measure(element);
      setRows((now) => (JSON.stringify(now) === JSON.stringify(next) ? now : next));
    });
  }, [grid]);

  return rows;
}
