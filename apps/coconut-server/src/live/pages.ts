import { type Reasoner, ReasonerError } from "@x/coconut-core";
import { renderListPage, titleOf } from "@x/renderers/page";
import { renderChainPage } from "../views/page.js";
import { factsOf } from "../views/wording.js";

/** All that the live view may do. */
export type ChainReader = Pick<Reasoner, "list" | "get">;

/** `version` changes whenever the page would, so an unchanged page is never rendered again. */
export interface LivePage {
  version: string;
  render(): string;
}

async function listPage(reader: ChainReader, cursor: string | undefined): Promise<LivePage> {
  const page = await reader.list({ cursor });
  const chains = page.chains.map((chain) => ({
    path: `?${new URLSearchParams({ chain: chain.chainId })}`,
    title: titleOf(chain.goal),
    facts: factsOf(chain),
  }));
  const older = page.cursor
    ? [{ path: `?${new URLSearchParams({ cursor: page.cursor })}`, title: "Older chains" }]
    : [];
  const facts = [chains.length > 0 ? "Most recently changed first" : "None yet. They appear here as an agent thinks."];
  return {
    version: JSON.stringify(page),
    render: () =>
      renderListPage({ kind: "CoConuT", title: "Chains", facts, links: [...chains, ...older] }, { live: true }),
  };
}

async function chainPage(reader: ChainReader, chainId: string): Promise<LivePage> {
  const chain = await reader.get(chainId);
  return { version: `${chain.createdAt} ${chain.version}`, render: () => renderChainPage(chain, { live: true }) };
}

/** The page that a query names, or `undefined` if there is no such chain or cursor. */
export async function findPage(reader: ChainReader, query: URLSearchParams): Promise<LivePage | undefined> {
  const chainId = query.get("chain");
  try {
    return await (chainId ? chainPage(reader, chainId) : listPage(reader, query.get("cursor") ?? undefined));
  } catch (error) {
    if (error instanceof ReasonerError) return undefined;
    throw error;
  }
}
