/** "a, b, c and 4 more". */
export function listed(items: readonly (string | number)[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const isoTime = (at: number): string => new Date(at).toISOString();

export const isoDate = (at: number): string => isoTime(at).slice(0, 10);
