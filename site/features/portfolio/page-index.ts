/** The ids of the pictures on each page of the portfolio, by the page's path. */
export type PageIndex = Record<string, string[]>;

const firstPageOf = (path: string): string => path.replace(/\/page\/\d+$/, '');

/** The page that holds a picture: within the category at `from` if it is there, or else among all. */
export function pageOf(id: string, index: PageIndex, from: string): string | undefined {
  const paths = Object.keys(index).filter((path) => index[path]?.includes(id));
  return paths.find((path) => firstPageOf(path) === firstPageOf(from)) ?? paths[0];
}
