import type { ChainView } from "@x/coconut-core";
import { heading, paragraph, quote } from "@x/renderers";
import { renderPage, titleOf } from "@x/renderers/page";
import { chainGraph } from "./graph.js";
import { buttonFor } from "./paths.js";
import { caveatBlocks, conclusionTitle, factsOf } from "./wording.js";

/** A file, or with the way `home` a page of the live site. */
export function renderChainPage(chain: ChainView, home?: { name: string; path: string }): string {
  const { conclusion } = chain;
  const live = home !== undefined;
  const summary = conclusion && [
    heading(2, conclusionTitle(chain)),
    quote(conclusion.text),
    ...caveatBlocks(conclusion.objections),
    ...(live ? [paragraph(buttonFor(conclusion.id, conclusion.retracted))] : []),
  ];
  const facts = factsOf({ ...chain, thoughts: chain.thoughts.length });
  const masthead = { kind: home ? `← ${home.name}` : "CoConuT", title: titleOf(chain.goal), facts };
  return renderPage({ ...masthead, summary, graph: chainGraph(chain, live) }, { live, homePath: home?.path });
}
