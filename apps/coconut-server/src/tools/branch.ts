import { branchInput } from "@x/coconut-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { annotations, type Dependencies, projectPath, references, withNotices } from "./shared.js";

export const branchTool = defineTool({
  name: "CoConuT-Branch",
  description:
    "Weigh and close a chain's branches. Abandon a losing one with its reason, so that it is not tried again.",
  input: branchInput.extend({ projectPath }),
  references,
  annotations,
  async run({ projectPath, ...input }, { chooseProject }: Dependencies) {
    const intent = input.action === "list" || input.action === "compare" ? undefined : "continues";
    const { reasoner, notices } = await chooseProject({ projectPath, chainId: input.chainId, intent });
    return withNotices(jsonResult(await reasoner.branch(input)), notices);
  },
});
