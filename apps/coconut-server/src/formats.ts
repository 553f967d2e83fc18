import type { ChainView } from "@x/coconut-core";
import type { ExportFormat } from "@x/coconut-viewer";

export const FORMATS: Record<ExportFormat, { extension: string; mimeType: string }> = {
  json: { extension: "json", mimeType: "application/json" },
  markdown: { extension: "md", mimeType: "text/markdown" },
  html: { extension: "html", mimeType: "text/html" },
  mermaid: { extension: "mmd", mimeType: "text/vnd.mermaid" },
};

export async function renderAs(chain: ChainView, format: ExportFormat): Promise<string> {
  const { renderChain } = await import("@x/coconut-viewer");
  return renderChain(chain, format);
}
