// Addresses within the live site.
import { anchorOf, type Button } from "@x/renderers";

export function pathTo(query: Record<string, string | null | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/** A chain's page, at one thought, with the words to show in it. */
export const thoughtPath = (chain: string, thoughtId?: number, q?: string): string =>
  pathTo({ chain, q }) + (thoughtId === undefined ? "" : `#${anchorOf(String(thoughtId))}`);

export const actionsOn = (id: string) => ({
  strike: { label: "Retract", path: pathTo({ retract: id }) },
  restore: { label: "Restore", path: pathTo({ restore: id }) },
});

/** Retracts a note, or restores it. */
export function buttonFor(id: string, retracted?: boolean): Button {
  const { label, path } = actionsOn(id)[retracted ? "restore" : "strike"];
  return { button: label, path };
}
