import { nextNumber, openBranchNames } from "../chain/model.js";
import { staleNumbers } from "../chain/staleness.js";
import { compact } from "../compact.js";
import type { Engine } from "../engine.js";
import { saveRecord } from "../memory/record.js";
import type { BranchReply } from "../replies.js";
import { chainToChange, chainToRead } from "../routing/for-action.js";
import type { BranchInput } from "../schema.js";
import { CHANGES } from "./changes.js";
import { compare } from "./compare.js";
import { listBranches, pairIn } from "./summary.js";

export async function actOnBranches(engine: Engine, input: BranchInput): Promise<BranchReply> {
  const { action } = input;
  if (action === "list" || action === "compare") {
    const chain = await chainToRead(engine, input.chainId);
    return action === "list" ? listBranches(chain) : compare(chain, ...pairIn(chain, input));
  }

  let message = "";
  const { chain, event } = await engine.chains.commit(await chainToChange(engine, input), (chain) => {
    const change = CHANGES[action](chain, input);
    message = change.message;
    return change.event;
  });
  engine.connection.visit(chain);
  const { savedFiles, failure } = await saveRecord(engine, chain);
  return compact({
    chainId: chain.id,
    currentBranch: chain.current.name,
    branches: openBranchNames(chain),
    nextThoughtNumber: nextNumber(chain),
    message: failure ? `${message}\n${failure}` : message,
    stale: event && staleNumbers(chain.newlyStale),
    savedFiles,
  });
}
