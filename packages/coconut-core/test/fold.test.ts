import fc from "fast-check";
import { expect, it } from "vitest";
import { ReasonerError } from "../src/index.js";
import { processes, step } from "./support.js";

const number = fc.integer({ min: 1, max: 4 });
const branchId = fc.constantFrom("main", "a", "b", "c");
const thought = fc.record(
  {
    thought: number.map(step),
    thoughtNumber: number,
    branchId,
    branchFromThought: number,
    revisesThought: number,
    dependsOn: fc.array(number, { maxLength: 2 }),
    deadEnd: fc.boolean(),
    nextThoughtNeeded: fc.boolean(),
  },
  { requiredKeys: ["thought"] },
);
const action = fc.record(
  {
    action: fc.constantFrom("switch", "merge", "abandon", "compare", "list"),
    branchId,
    otherBranchId: branchId,
    reason: fc.constant("Too slow"),
  },
  { requiredKeys: ["action", "branchId"] },
);

function ancestryOf(thoughts, id) {
  const reached = new Set([id]);
  for (const next of reached) for (const parent of thoughts.find((one) => one.id === next).parents) reached.add(parent);
  return thoughts.filter((one) => reached.has(one.id));
}

it("agrees with the log and with a plain walk of the parents, after any calls on two replicas", async () => {
  const calls = fc.array(fc.tuple(fc.nat(1), fc.oneof(thought, thought, action)), { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(calls, branchId, async (sequence, firstBranch) => {
    const { start } = processes({ requireChainId: true });
    const replicas = [start(), start()];
    const { chainId } = await replicas[0].think({ thought: "Start", branchId: firstBranch });

    for (const [replica, input] of sequence) {
      const call = "action" in input ? replicas[replica].branch : replicas[replica].think;
      const reply = await call({ ...input, chainId }).catch((error) => {
        expect(error).toBeInstanceOf(ReasonerError);
      });
      if (!reply?.thoughtHistoryLength) continue;

      const { thoughts, branches } = await replicas[replica].get(chainId);
      const last = thoughts.at(-1);
      const history = ancestryOf(thoughts, last.id);
      expect(reply.thoughtHistoryLength).toBe(history.length);
      if (!last.revises) continue;
      const { number, deadEnd, branchId } = thoughts.find(({ id }) => id === last.revises);
      // A dead end is looked for by its branch instead.
      if (deadEnd || branches.some((branch) => branch.branchId === branchId && branch.deadEndId)) continue;
      const isUse = (one) => one !== last && one.number === number;
      expect(last.revises).toBe((history.findLast(isUse) ?? thoughts.findLast(isUse)).id);
    }

    const fresh = await start().get(chainId);
    for (const replica of replicas) expect(await replica.get(chainId)).toEqual(fresh);
    expect((await start().list()).chains).toMatchObject([{ status: fresh.status, thoughts: fresh.thoughts.length }]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
