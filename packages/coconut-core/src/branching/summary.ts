import { clip } from "@x/similarity";
import { type Branch, type Chain, forkPointOf, headOf, type Thought } from "../chain/model.js";
import { quoteToTell, reasonToTell } from "../chain/standing.js";
import { compact } from "../compact.js";
import { ReasonerError } from "../errors.js";
import type { BranchList, BranchSummary } from "../replies.js";
import type { BranchInput } from "../schema.js";
import { listed } from "../text.js";

export const QUOTE_WIDTH = 200;
const MAX_CLOSED = 20;

export function branchNamed(chain: Chain, field: string, name: string | undefined): Branch {
  const branch = chain.branches.get(name?.trim() ?? "");
  if (branch) return branch;
  const known = [...new Set([...chain.open, ...chain.branches.values()])].map((other) => clip(other.name, 40));
  const fault = name ? `there is no branch "${clip(name, 40)}"` : "name the branch";
  throw new ReasonerError(`${field}: ${fault}. Chain ${chain.id} has ${listed(known, 12)}.`);
}

export function summaryOf(chain: Chain, branch: Branch, scored: Thought[] = branch.thoughts): BranchSummary {
  const head = headOf(branch);
  const scores = scored.flatMap(({ event }) => event.score ?? []);
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return compact({
    branchId: branch.name,
    status: branch.status,
    forkedFrom: forkPointOf(branch)?.event.number,
    thoughts: branch.thoughts.length,
    averageScore: scores.length > 0 ? Math.round(mean * 10) / 10 : undefined,
    lastThought: head && quoteToTell(chain, head, QUOTE_WIDTH),
    reason: clip(reasonToTell(chain, branch) ?? "", QUOTE_WIDTH) || undefined,
  });
}

export function listBranches(chain: Chain): BranchList {
  const closed = [...chain.branches.values()].filter(({ status }) => status !== "open");
  return compact({
    chainId: chain.id,
    currentBranch: chain.current.name,
    branches: [...chain.open, ...closed.slice(-MAX_CLOSED)].map((branch) => summaryOf(chain, branch)),
    omitted: closed.length > MAX_CLOSED ? closed.length - MAX_CLOSED : undefined,
  });
}

/** The branch that `branchId` is compared with or merged into when the caller names none. */
const counterpartOf = (chain: Chain, branch: Branch): Branch =>
  chain.current === branch ? openAncestorOf(chain, branch) : chain.current;

export function openAncestorOf(chain: Chain, branch: Branch): Branch {
  let origin = forkPointOf(branch)?.branch;
  while (origin && origin.status !== "open") origin = forkPointOf(origin)?.branch;
  return origin ?? chain.main;
}

/** The two branches that a comparison or a merge is about. */
export function pairIn(chain: Chain, { branchId, otherBranchId }: BranchInput): [Branch, Branch] {
  const branch = branchId || !otherBranchId ? branchNamed(chain, "branchId", branchId) : chain.current;
  const other = otherBranchId ? branchNamed(chain, "otherBranchId", otherBranchId) : counterpartOf(chain, branch);
  if (branch === other) throw new ReasonerError(`otherBranchId: name a branch other than "${clip(branch.name, 40)}".`);
  return [branch, other];
}
