import { createBooster } from "@x/booster-core";
import { openAiSampler } from "@x/booster-core/openai";
import { createReasoner, type RecallInput } from "@x/coconut-core";
import { openProject } from "@x/coconut-core/project";
import { createSolver } from "@x/exact";
import type { Caller } from "./interfaces.js";
import { MAX_BRANCHES } from "./jobs.js";

/** The engines in this process, on the same SQLite store and the same provider as the servers. */
export function libraryCaller(project: string, baseUrl: string): Caller {
  const { store } = openProject(project);
  const reasoner = createReasoner({ store, maxBranches: MAX_BRANCHES });
  const booster = createBooster({ sampler: openAiSampler({ name: "instant", baseUrl, model: "instant" }) });
  const solver = createSolver();
  const calls: Record<string, (input: never) => Promise<unknown> | undefined> = {
    CoConuT: reasoner.think,
    "CoConuT-Branch": reasoner.branch,
    "CoConuT-Recall": ({ action, id = "", ...input }: RecallInput) => {
      if (action === "retract" || action === "restore") return reasoner[action](id);
      if (action === "dead-ends") return reasoner.deadEnds();
      return action === "export" ? undefined : reasoner[action](input);
    },
    compute: ({ program, model }: { program?: string; model: string }) =>
      program ? solver.runProgram(program) : solver.solveModel(model),
    ...booster,
    "multi-step": booster.multiStep,
    "get-state": booster.getState,
  };
  return {
    call: async (tool, input) => calls[tool]?.(input as never),
    close: () => Promise.all([store.close(), solver.close()]),
  };
}
