import { type RecallInput, recallInput } from "@x/coconut-core/schema";
import type { ExportFormat } from "@x/coconut-viewer";
import { defineTool, jsonResult, type ToolResult, UsageError } from "@x/server-kit";
import { FORMATS, renderAs } from "../formats.js";
import { chainResource } from "../resources.js";
import type { Project } from "../storage.js";
import { alwaysLoad, annotations, type Dependencies, projectPath, references, withNotices } from "./shared.js";

async function exportChain({ reasoner, files }: Project, format: ExportFormat, id?: string): Promise<ToolResult> {
  const chain = await reasoner.get(id);
  if (files) {
    const filePath = await files.write(chain.chainId, FORMATS[format].extension, await renderAs(chain, format));
    // A deletion removes the log and then the files. So either it will see this file, or this sees that the log is gone.
    await reasoner.get(chain.chainId).catch(async (error) => {
      const { ReasonerError } = await import("@x/coconut-core");
      if (error instanceof ReasonerError) await files.remove(chain.chainId);
      throw error;
    });
    return jsonResult({ filePath });
  }
  const link = chainResource(chain.chainId, format);
  return { content: [...jsonResult({ uri: link.uri }).content, { type: "resource_link", ...link }] };
}

async function recall(project: Project, { action, format = "markdown", id, ...input }: RecallInput) {
  const { reasoner } = project;
  switch (action) {
    case "export":
      return exportChain(project, format, input.chainId);
    case "dead-ends": {
      const { quoteDeadEnd } = await import("@x/coconut-core");
      const page = await reasoner.deadEnds({ cursor: input.cursor });
      return jsonResult({
        ...page,
        deadEnds: page.deadEnds.map((deadEnd) => ({ ...quoteDeadEnd(deadEnd), goal: deadEnd.goal })),
      });
    }
    case "retract":
    case "restore":
      if (!id) throw new UsageError(`id: ${action} needs the id that came with a dead end or a decision.`);
      return jsonResult(await reasoner[action](id));
    default:
      return jsonResult(await reasoner[action](input));
  }
}

export const recallTool = defineTool({
  name: "CoConuT-Recall",
  description:
    "This project's past reasoning. After losing context, resume (no id needed) gives the goal, what was " +
    "rejected and what is open. Or search, list or export chains, list dead-ends, retract one or a decision by id.",
  input: recallInput.extend({ projectPath }),
  references,
  annotations,
  meta: alwaysLoad,
  async run({ projectPath, ...input }, { chooseProject }: Dependencies) {
    const chainId = input.id?.split("-")[0] ?? input.chainId;
    const intent = input.action === "resume" ? "resumes" : undefined;
    const project = await chooseProject({ projectPath, chainId, intent });
    return withNotices(await recall(project, input), project.notices);
  },
});
