import { type Block, heading, list, type Text } from "@x/renderers";

/** What is possible never reads as 0%, nor what is uncertain as 100%. */
export function percent(share: number): string {
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 0) return "<1%";
  return whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

export const section = (title: string, items: readonly Text[] = []): Block[] =>
  items.length > 0 ? [heading(2, title), list(items)] : [];

export const term = (name: string, meaning: string) => [{ strong: `${name}:` }, ` ${meaning}`];

export const slipText = ({ claim, actual }: { claim: string; actual: string }): string => `${claim} (it is ${actual})`;
