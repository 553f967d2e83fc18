// What keeps replies short and their dates alike.
import { clip } from "@x/similarity";

type MayBeEmpty<Fields> = {
  [Name in keyof Fields]-?: Extract<Fields[Name], unknown[] | undefined> extends never ? never : Name;
}[keyof Fields];

export type Compact<Fields> = Omit<Fields, MayBeEmpty<Fields>> & Partial<Fields>;

const isEmpty = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);

/** Leaves out the fields that have nothing to say: those that are undefined or an empty list. */
export function compact<Fields extends object>(fields: Fields): Compact<Fields> {
  const kept = {} as Fields;
  for (const name in fields) if (!isEmpty(fields[name])) kept[name] = fields[name];
  return kept;
}

/** "a, b, c and 4 more". */
export function listed(items: readonly (string | number)[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function listedNames(names: string[], most?: number): string {
  const short = names.map((name) => clip(name, 40));
  return listed(short, most);
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const isoTime = (at: number): string => new Date(at).toISOString();

/** YYYY-MM-DD on this machine, for a person who reads it beside their own clock. */
export const localDate = (at: string | number): string =>
  isoDate(new Date(at).getTime() - 60_000 * new Date(at).getTimezoneOffset());

export const isoDate = (at: number): string => isoTime(at).slice(0, 10);

/**
 * The fullest rendering that fits: everything, at the first width that allows it. Failing that, at the last width,
 * as many of the items as there is room for. Nothing, if there is no room even for none.
 */
export function fullest<Rendering>(
  widths: readonly number[],
  items: number,
  render: (width: number, items: number) => Rendering,
  fits: (rendering: Rendering) => boolean,
): Rendering | undefined {
  let best: Rendering | undefined;
  // Halving keeps the renderings few: a hook runs this cold.
  for (let [low, high] = [0, items]; low <= high; ) {
    const count = Math.ceil((low + high) / 2);
    const rendering = render(widths.at(-1) ?? 0, count);
    if (!fits(rendering)) high = count - 1;
    else if (count < items) [best, low] = [rendering, count + 1];
    else return widths.map((width) => render(width, items)).find(fits);
  }
  return best;
}
