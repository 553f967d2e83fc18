import type { ChainView } from "@x/coconut-core";
import { heading, paragraph, quote } from "@x/renderers";
import { type PageOptions, renderPage, titleOf } from "@x/renderers/page";
import { chainGraph } from "./graph.js";
import { factsOf } from "./wording.js";

export function renderChainPage(chain: ChainView, options?: PageOptions): string {
  const { conclusion } = chain;
  const summary = conclusion && [
    heading(2, "Conclusion"),
    quote(conclusion.text),
    ...conclusion.objections.map((objection) => paragraph({ strong: "Caveat:" }, ` ${objection}`)),
  ];
  const facts = factsOf({ ...chain, thoughts: chain.thoughts.length });
  return renderPage({ kind: "CoConuT", title: titleOf(chain.goal), facts, summary, graph: chainGraph(chain) }, options);
}
