import { thoughtInput } from "@x/coconut-core/schema";
import { defineTool, lazy, textResult } from "@x/server-kit";
import { annotations, projectPath, references } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";

const input = thoughtInput.extend({ projectPath: projectPath.describe("Absolute; remembered") });
const replyView = lazy(() => import("../views/reply.js"));

const thoughtTool = (name: string, format: "json" | "markdown" | "html", description: string) =>
  defineTool({
    name,
    description,
    input,
    references,
    annotations,
    terse: format !== "json",
    async run({ projectPath, ...thought }, { projects, ask }: Dependencies, { signal }) {
      const { reasoner } = await projects.choose({ projectPath, chainId: thought.chainId, writes: true });
      const reply = await reasoner.think(thought, { signal, ask: (question) => ask(question, signal) });
      return textResult((await replyView()).renderReply(reply, thought.thought, format));
    },
  });

export const coconutTools = [
  thoughtTool(
    "CoConuT",
    "json",
    "Record one step of a long debugging, design or planning task. Steps outlive your context. The reply warns " +
      "when you loop, get arithmetic wrong or are about to retry a dead end of this project. Only thought is required.",
  ),
  thoughtTool("CoConuT-MD", "markdown", "CoConuT with a Markdown reply, to show to the user."),
  thoughtTool("CoConuT-HTML", "html", "CoConuT with an HTML reply, to embed in a page."),
];
