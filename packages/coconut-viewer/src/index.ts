import type { ChainView, RecallInput } from "@x/coconut-core";
import { renderMermaid } from "@x/renderers";
import { chainGraph } from "./graph.js";
import { renderRecord } from "./record.js";

export { type RecordFile, recordWriter } from "./record-file.js";
export { renderReply } from "./reply.js";
export { attentionWords } from "./wording.js";

export type ExportFormat = NonNullable<RecallInput["format"]>;

/** A whole chain, as the contents of a file. */
export async function renderChain(chain: ChainView, format: ExportFormat): Promise<string> {
  switch (format) {
    case "json":
      return `${JSON.stringify(chain, undefined, 2)}\n`;
    case "markdown":
      return renderRecord(chain);
    case "mermaid":
      return renderMermaid(chainGraph(chain));
    case "html":
      return (await import("./page.js")).renderChainPage(chain);
  }
}
