/** "a, b, c and 4 more". */
export function listed(items: readonly (string | number)[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const isoTime = (at: number): string => new Date(at).toISOString();

/** YYYY-MM-DD on this machine, for a person who reads it beside their own clock. */
export const localDate = (at: string | number): string =>
  isoDate(new Date(at).getTime() - 60_000 * new Date(at).getTimezoneOffset());

export const isoDate = (at: number): string => isoTime(at).slice(0, 10);
