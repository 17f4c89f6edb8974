/** More people than this are shown a page at a time, or nobody could read them across a room. */
export const PEOPLE_ON_A_PAGE = 64;

/** A line is about this many times as wide as it is high, when it holds a name and a total. */
const LINE_SHAPE = 8.5;

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** The grid in which `count` boxes of so many lines come out largest, in an area of this width over height. */
export function gridFor(count: number, lines: number, shape: number): Grid {
  const grids = [1, 2, 3, 4, 5, 6].map((columns) => ({
    columns,
    rows: Math.max(1, Math.ceil(count / columns)),
  }));
  const size = ({ columns, rows }: Grid): number =>
    Math.min(shape / columns / LINE_SHAPE, 1 / (rows * lines));
  // Another column leaves less room for a long name, so it must gain more than a little.
  return grids.reduce((best, grid) => (size(grid) > 1.1 * size(best) ? grid : best));
}

/** The items on show at this turn of the page. The pages are of even length. */
export function pageOf<Item>(items: readonly Item[], most: number, turn: number): Item[] {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const length = Math.ceil(items.length / pages);
  return items.slice((turn % pages) * length, ((turn % pages) + 1) * length);
}
