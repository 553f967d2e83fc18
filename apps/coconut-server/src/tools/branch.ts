import { branchInput } from "@x/coconut-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { annotations, projectPath, references } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";
import { withNotices } from "./notices.js";

export const branchTool = defineTool({
  name: "CoConuT-Branch",
  description:
    "Weigh and close a chain's branches. Abandon a losing one with its reason, so that it is not tried again.",
  input: branchInput.extend({ projectPath }),
  references,
  annotations,
  async run({ projectPath, ...input }, { projects }: Dependencies) {
    const intent = input.action === "list" || input.action === "compare" ? undefined : "continues";
    const { reasoner, notices } = await projects.choose({ projectPath, chainId: input.chainId, intent });
    return withNotices(jsonResult(await reasoner.branch(input)), notices);
  },
});
