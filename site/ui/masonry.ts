export interface Size {
  width: number;
  height: number;
}

export interface Place extends Size {
  x: number;
  y: number;
}

/**
 * Gives each picture, in its own shape, the shortest column. The first pictures fill the top row
 * and `y` never decreases, so the wall reads across in order, and adding pictures moves none.
 * The unit is the caller's: pixels, or a share of the wall's width.
 */
export function layOut(
  sizes: readonly Size[],
  wall: { columns: number; width: number; gap: number },
): { places: Place[]; height: number } {
  const { columns, gap } = wall;
  const width = (wall.width - gap * (columns - 1)) / columns;
  const tops = Array<number>(columns).fill(0);
  let y = 0;

  const places = sizes.map((size) => {
    // Crops of one shape differ by a pixel. Columns that look level fill from the left.
    const level = Math.min(...tops) + width / 100;
    const column = tops.findIndex((top) => top <= level);
    y = Math.max(y, tops[column] ?? 0);
    const height = (width * size.height) / size.width;
    tops[column] = y + height + gap;
    return { x: column * (width + gap), y, width, height };
  });
  return { places, height: Math.max(0, Math.max(...tops) - gap) };
}
