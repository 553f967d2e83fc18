import type { ChainView, ThoughtReply } from "@x/coconut-core";
import type { McpClient } from "@x/server-kit/client";
import { thoughtWriter } from "../memory/thoughts.js";

const CHAIN_LENGTH = 50;
const DEAD_END_EVERY = 20;

/** A client that remembers what it was told is stored. Until a call is acknowledged, it sends that same call. */
export function createAgent(seed: number) {
  const write = thoughtWriter(seed);
  const acknowledged = new Map<string, string[]>();
  const sentThrice = new Set<string>();
  let count = 0;
  let sends = 0;

  function compose(chainId: string | undefined) {
    const thoughtNumber = (count % CHAIN_LENGTH) + 1;
    const deadEnd = thoughtNumber % DEAD_END_EVERY === 0;
    const thought = `Agent ${seed}, note ${count}. ${write.attempt()[deadEnd ? "failure" : "proposal"]}`;
    const nextThoughtNeeded = thoughtNumber < CHAIN_LENGTH;
    return { chainId, thought, thoughtNumber, deadEnd, nextThoughtNeeded };
  }
  let call = compose(undefined);

  return {
    acknowledged,
    count: () => count,
    hasChain: () => call.chainId !== undefined,
    sentThrice,
    call() {
      if (++sends >= 3) sentThrice.add(call.thought);
      return call;
    },
    acknowledge({ chainId }: ThoughtReply) {
      acknowledged.set(chainId, [...(acknowledged.get(chainId) ?? []), call.thought]);
      count++;
      sends = 0;
      call = compose(call.nextThoughtNeeded ? chainId : undefined);
    },
  };
}

export type Agent = ReturnType<typeof createAgent>;

/**
 * Reads every chain back and compares it with what its agent was told. Any fault fails the run.
 * A call that reaches the store a third time is a cycle by design, so those are counted apart.
 */
export async function audit(agents: Agent[], { client }: McpClient): Promise<Record<string, number>> {
  const faults = { Lost: 0, Doubled: 0, "Mixed or out of order": 0, "Taken for a loop": 0 };
  const sentThrice = new Set(agents.flatMap((agent) => [...agent.sentThrice]));
  let thirdSends = 0;
  for (const [chainId, sent] of agents.flatMap((agent) => [...agent.acknowledged])) {
    const [content] = (await client.readResource({ uri: `coconut://chains/${chainId}.json` })).contents;
    const { thoughts: all }: ChainView = JSON.parse(content && "text" in content ? content.text : "");
    const thoughts = all.filter(({ text, cycle }, i) => !(cycle && sentThrice.has(text) && all[i - 1]?.text === text));
    thirdSends += all.length - thoughts.length;
    const stored = [...new Set(thoughts.map(({ text }) => text))];
    const kept = sent.filter((text) => stored.includes(text));
    faults.Lost += sent.length - kept.length;
    faults.Doubled += thoughts.length - stored.length;
    faults["Mixed or out of order"] += stored.filter((text, i) => text !== kept[i]).length;
    faults["Taken for a loop"] += thoughts.filter(({ cycle }) => cycle).length;
  }
  if (Object.values(faults).some((count) => count > 0)) process.exitCode = 1;
  return { ...faults, "Third sends": thirdSends };
}
