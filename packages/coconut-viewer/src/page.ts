import type { ChainView } from "@x/coconut-core";
import { heading, paragraph, quote } from "@x/renderers";
import { renderPage, titleOf } from "@x/renderers/page";
import { chainGraph, type Site } from "./graph.js";
import { caveatBlocks, conclusionTitle, factsOf } from "./wording.js";

export function renderChainPage(chain: ChainView, site?: Site & { name: string; homePath: string }): string {
  const { conclusion } = chain;
  const summary = conclusion && [
    heading(2, conclusionTitle(chain)),
    quote(conclusion.text),
    ...caveatBlocks(conclusion.objections),
    ...(site ? [paragraph(site.buttonFor(conclusion.id, conclusion.retracted))] : []),
  ];
  const facts = factsOf({ ...chain, thoughts: chain.thoughts.length });
  const page = {
    kind: site?.name ?? "CoConuT",
    title: titleOf(chain.goal),
    facts,
    summary,
    graph: chainGraph(chain, site),
  };
  return renderPage(page, { live: site !== undefined, homePath: site?.homePath });
}
