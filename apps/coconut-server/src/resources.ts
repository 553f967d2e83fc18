import type { ExportFormat } from "@x/coconut-viewer";
import { type Resources, UsageError } from "@x/server-kit";
import { FORMATS, renderAs } from "./formats.js";
import type { Dependencies } from "./tools/shared.js";

export function chainResource(chainId: string, format: ExportFormat) {
  const { extension, mimeType } = FORMATS[format];
  const name = `${chainId}.${extension}`;
  return { uri: `coconut://chains/${name}`, name, mimeType };
}

/** A chain or a cursor that does not exist is the caller's mistake, which has its own error code. */
function asUsageError(error: Error): never {
  throw ["ReasonerError", "CursorError"].includes(error.name) ? new UsageError(error.message) : error;
}

async function list({ chooseProject }: Dependencies, cursor?: string) {
  const { reasoner, mixed } = await chooseProject({});
  if (mixed) return { resources: [] };
  const page = await reasoner.list({ cursor });
  return {
    resources: page.chains.map(({ chainId, goal }) => ({ ...chainResource(chainId, "markdown"), title: goal })),
    nextCursor: page.cursor,
  };
}

async function read({ chooseProject }: Dependencies, uri: string) {
  const [, chainId, extension = "md"] = /^coconut:\/\/chains\/([^./]+)(?:\.(\w+))?$/.exec(uri) ?? [];
  const format = (Object.keys(FORMATS) as ExportFormat[]).find((name) => FORMATS[name].extension === extension);
  if (!chainId || !format)
    throw new UsageError("A chain's URI is coconut://chains/<chainId>.md, .json, .html or .mmd.");
  const { reasoner } = await chooseProject({ chainId });
  return { uri, mimeType: FORMATS[format].mimeType, text: await renderAs(await reasoner.get(chainId), format) };
}

export const resources: Resources<Dependencies> = {
  template: {
    name: "chain",
    uriTemplate: "coconut://chains/{chainId}.{extension}",
    description: "A chain of thought, as md, json, html or mmd (Mermaid)",
  },
  list: (dependencies, cursor) => list(dependencies, cursor).catch(asUsageError),
  read: (dependencies, uri) => read(dependencies, uri).catch(asUsageError),
};
