/** A place in the dock. A row is six columns wide, a button two, and row 0 is nearest the hand. */
export interface Place {
  row: number;
  column: number;
}

/** Where each button stands, by its key. */
export type Places = ReadonlyMap<string, Place>;

/** More buttons than this are a list that scrolls. */
export const MOST_PLACED = 6;

const CENTRED = [[], [2], [1, 3], [0, 2, 4]];
const FOR_NEWCOMERS: Place[] = [0, 1, 2].flatMap((row) => [2, 4, 0].map((column) => ({ row, column })));

function overlap(a: Place, b: Place): boolean {
  return a.row === b.row && Math.abs(a.column - b.column) < 2;
}

function centred(keys: readonly string[]): Places {
  const above = keys.length > 3 ? Math.floor(keys.length / 2) : 0;
  const inRow = (row: number, own: readonly string[]): [string, Place][] =>
    own.map((key, index) => [key, { row, column: CENTRED[own.length]?.[index] ?? 0 }]);
  return new Map([...inRow(1, keys.slice(0, above)), ...inRow(0, keys.slice(above))]);
}

/** A button that stays keeps its place, and one that joins it avoids, if its row has room, a place just left. */
export function keepPlaces(before: Places, keys: readonly string[]): Places {
  const places = new Map([...before].filter(([key]) => keys.includes(key)));
  if (places.size === 0) return centred(keys);
  for (const key of keys.filter((each) => !places.has(each))) {
    const free = FOR_NEWCOMERS.filter((place) => ![...places.values()].some((taken) => overlap(place, taken)));
    const [first] = free;
    if (!first) return centred(keys);
    const isUnused = (place: Place): boolean => ![...before.values()].some((left) => overlap(place, left));
    places.set(key, free.find((place) => place.row === first.row && isUnused(place)) ?? first);
  }
  return places;
}

/** A button's cell in the grid. It spreads over whatever room it can take without its middle moving far. */
export function cellOf({ row, column }: Place, places: Places): { gridArea: string; justifySelf: string } {
  const all = [...places.values()];
  const line = Math.max(...all.map((place) => place.row)) - row + 1;
  const cell = (from: number, to: number, justifySelf: string) => ({
    gridArea: `${line} / ${from + 1} / auto / ${to + 1}`,
    justifySelf,
  });
  const beside = all.filter((place) => place.row === row && place.column !== column);
  if (column === 2 && beside.length === 0) return cell(0, 6, 'center');
  if (column === 1) return cell(0, 3, 'end');
  return column === 3 ? cell(3, 6, 'start') : cell(column, column + 2, 'stretch');
}
