import type { ChainView, Reasoner, ThoughtInput } from "@x/coconut-core";

/** A debugging session with three branches, a merge, a revision, a cycle, a dead end, a stale thought and a false claim. */
export async function debugCheckout(reasoner: Reasoner): Promise<ChainView> {
  const { chainId } = await reasoner.think({
    thought: "Why did checkout p99 rise from 180 ms to 2.4 s after Tuesday's deploy?",
    thoughtNumber: 1,
  });
  const think = (thought: string, more: Partial<ThoughtInput> = {}) => reasoner.think({ chainId, thought, ...more });

  await think("The deploy changed three things: the pool size, the price cache TTL and the ORM version.");
  await think("Requests may be queueing for a database connection.", {
    branchFromThought: 2,
    branchId: "pool-size",
    score: 5,
  });
  await think("Raising the connection pool from 20 to 50 did not help: p99 is still 2.3 s.", {
    deadEnd: true,
    score: 1,
  });
  await reasoner.branch({
    chainId,
    action: "abandon",
    branchId: "pool-size",
    reason: "Connection wait stays under 2 ms at peak.",
  });

  await think("The TTL fell from 300 s to 30 s, so most price lookups must miss the cache.", {
    branchFromThought: 2,
    branchId: "cache-ttl",
    score: 6,
  });
  await think("So restoring the old TTL should fix it.", { dependsOn: [3] });
  await think("A cart makes 12 lookups of 40 ms, and 12 × 40 = 2400, which is the whole rise.");
  await think("The dashboard shows a 97% hit rate, so misses add only about 15 ms.", {
    isRevision: true,
    revisesThought: 3,
    score: 2,
  });
  await reasoner.branch({ chainId, action: "abandon", branchId: "cache-ttl", reason: "Misses cost 15 ms, not 2 s." });

  await think("Check the query log for a slow checkout request.", { branchFromThought: 2, branchId: "orm-upgrade" });
  await think("Let me check the query log again for a slow checkout request.");
  await think("One request runs 214 SELECTs on line_items. The new ORM loads that relation lazily.", { score: 9 });
  await reasoner.branch({
    chainId,
    action: "merge",
    branchId: "orm-upgrade",
    otherBranchId: "main",
    reason: "The trace shows an N+1 query.",
  });

  await think("The ORM upgrade caused an N+1 query. Eager loading brings p99 back to 190 ms.", {
    nextThoughtNeeded: false,
    score: 10,
  });
  return reasoner.get(chainId);
}
