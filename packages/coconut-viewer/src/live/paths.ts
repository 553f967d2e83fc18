import type { Button } from "@x/renderers";
import { anchorOf } from "@x/renderers/page";

export function pathTo(query: Record<string, string | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

export const actionsOn = (id: string) => ({
  strike: { label: "Retract", path: pathTo({ retract: id }) },
  restore: { label: "Restore", path: pathTo({ restore: id }) },
});

export function buttonFor(id: string, retracted?: boolean): Button {
  const { label, path } = actionsOn(id)[retracted ? "restore" : "strike"];
  return { button: label, path };
}

/** A chain's page, at one thought, with the words to show in it. */
export const thoughtPath = (chain: string, thoughtId?: number, q?: string): string =>
  pathTo({ chain, q }) + (thoughtId === undefined ? "" : `#${anchorOf(String(thoughtId))}`);
