// A loop guard in an agent loop of your own: no store, no server, no native module.
import { createLoopDetector } from "@x/coconut-core/loops";

/** Stands in for a model. It works through a batch, then gets stuck and ignores advice. */
const replies = [
  "Move Button.tsx and fix imports",
  "Move Card.tsx and fix imports",
  "Check whether the build cache has expired",
  "Let me verify if the build cache is expired",
  "Hmm, maybe the build cache expired? I should check.",
  "Checking again whether the build cache has expired",
  "Check whether the build cache has expired",
];
const callModel = async (messages: string[]) => replies[messages.filter((line) => line.startsWith("agent:")).length];

const detector = createLoopDetector();
const messages = ["user: Move the components to src/ui"];

for (let thought = await callModel(messages); thought; thought = await callModel(messages)) {
  messages.push(`agent: ${thought}`);
  const cycle = detector.observe(thought);
  if (!cycle) continue;
  // The message is written for the model. When two warnings have not helped, stop paying for more.
  messages.push(`guard: ${cycle.message}`);
  if (cycle.count >= 3) break;
}

console.log(messages.join("\n"));
