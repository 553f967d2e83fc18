import { anchorOf } from "@x/renderers/page";

export function pathTo(query: Record<string, string | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/** A chain's page, at one thought, with the words to show in it. */
export const thoughtPath = (chain: string, thoughtId?: number, q?: string): string =>
  pathTo({ chain, q }) + (thoughtId === undefined ? "" : `#${anchorOf(String(thoughtId))}`);
