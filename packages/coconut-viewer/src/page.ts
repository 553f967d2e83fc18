import type { ChainView } from "@x/coconut-core";
import { heading, paragraph, quote } from "@x/renderers";
import { renderPage, titleOf } from "@x/renderers/page";
import { chainGraph, type PathOf } from "./graph.js";
import { factsOf } from "./wording.js";

/** What a page has when `view` serves it, and an exported file lacks. */
interface Site {
  name: string;
  pathOf: PathOf;
}

export function renderChainPage(chain: ChainView, site?: Site): string {
  const { conclusion } = chain;
  const summary = conclusion && [
    heading(2, "Conclusion"),
    quote(conclusion.text),
    ...conclusion.objections.map((objection) => paragraph({ strong: "Caveat:" }, ` ${objection}`)),
  ];
  const facts = factsOf({ ...chain, thoughts: chain.thoughts.length });
  const graph = chainGraph(chain, site?.pathOf);
  const page = { kind: site?.name ?? "CoConuT", title: titleOf(chain.goal), facts, summary, graph };
  return renderPage(page, { live: site !== undefined });
}
