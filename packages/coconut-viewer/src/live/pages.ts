import { renderChainPage } from "../page.js";
import { renderHome } from "./home.js";
import type { Memory } from "./memory.js";
import { buttonFor, pathTo, thoughtPath } from "./paths.js";

/** `version` changes whenever the page would, so a long chain that has not changed is never rendered again. */
export interface LivePage {
  version: string;
  render(): string;
}

/** The page that a query names. An unknown chain or cursor is a `ReasonerError`. */
export async function findPage(memory: Memory, query: URLSearchParams): Promise<LivePage> {
  const chainId = query.get("chain");
  if (!chainId) {
    const home = await renderHome(memory, query);
    return { version: home, render: () => home };
  }
  const chain = await memory.reasoner.get(chainId);
  // The dead ends that it was reminded of change with other chains.
  const reminders = chain.thoughts.flatMap(({ recalled = [] }) => recalled);
  const homePath = pathTo({ q: query.get("q") ?? undefined });
  return {
    version: JSON.stringify([chain.createdAt, chain.version, reminders]),
    render: () => renderChainPage(chain, { name: `← ${memory.name}`, homePath, pathOf: thoughtPath, buttonFor }),
  };
}
