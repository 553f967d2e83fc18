import { recallInput } from "@x/coconut-core/schema";
import { defineTool, jsonResult, type ToolResult } from "@x/server-kit";
import { FORMATS, renderAs } from "../formats.js";
import type { Project } from "../projects/storage.js";
import { chainResource } from "../resources.js";
import type { ExportFormat } from "../views/export.js";
import { annotations, projectPath, references } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";

async function exportChain({ reasoner, files }: Project, format: ExportFormat, id?: string): Promise<ToolResult> {
  const chain = await reasoner.get(id);
  if (files) {
    const filePath = await files.write(chain.chainId, FORMATS[format].extension, await renderAs(chain, format));
    return jsonResult({ filePath });
  }
  const link = chainResource(chain.chainId, format);
  return { content: [...jsonResult({ uri: link.uri }).content, { type: "resource_link", ...link }] };
}

export const recallTool = defineTool({
  name: "CoConuT-Recall",
  description:
    "This project's past reasoning. After losing context, resume (no id needed) gives the goal, what was " +
    "rejected and what is open. Or search thoughts, list chains, export one to a file.",
  input: recallInput.extend({ projectPath }),
  references,
  annotations,
  async run({ action, projectPath, format = "markdown", ...input }, { projects }: Dependencies) {
    const project = await projects.choose({ projectPath, chainId: input.chainId });
    if (action === "export") return exportChain(project, format, input.chainId);
    return jsonResult(await project.reasoner[action](input));
  },
});
