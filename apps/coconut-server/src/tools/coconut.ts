import { thoughtInput } from "@x/coconut-core/schema";
import { defineTool, lazy, textResult } from "@x/server-kit";
import { alwaysLoad, annotations, type Dependencies, projectPath, references } from "./shared.js";

const replyView = lazy(() => import("@x/coconut-viewer"));

const VARIANTS = [
  {
    name: "CoConuT",
    format: "json",
    description:
      "Record one step of a long debugging, design or planning task. Steps outlive your context. The reply warns " +
      "when you loop, get arithmetic wrong or are about to retry a dead end of this project. Only thought is required.",
  },
  { name: "CoConuT-MD", format: "markdown", description: "CoConuT with a Markdown reply, to show to the user." },
  { name: "CoConuT-HTML", format: "html", description: "CoConuT with an HTML reply, to embed in a page." },
] as const;

export function coconutTools(aboutProjectPath: string) {
  const input = thoughtInput.extend({ projectPath: projectPath.describe(aboutProjectPath) });
  return VARIANTS.map(({ name, format, description }) =>
    defineTool({
      name,
      description,
      input,
      references,
      annotations,
      meta: format === "json" ? alwaysLoad : undefined,
      terse: format !== "json",
      async run({ projectPath, ...thought }, { chooseProject, ask }: Dependencies, { signal }) {
        const intent = (thought.thoughtNumber ?? 1) > 1 ? "continues" : "writes";
        const { reasoner, notices } = await chooseProject({ projectPath, chainId: thought.chainId, intent });
        const reply = await reasoner.think(thought, { signal, ask: (question) => ask(question, signal) });
        if (notices.length > 0) reply.message = [...notices, reply.message ?? ""].join("\n").trim();
        return textResult((await replyView()).renderReply(reply, thought.thought, format));
      },
    }),
  );
}
