// The booster with your own model and your own check. The model here is a stand-in, so that this runs with no key.
import { createBooster, type Sampler } from "@x/booster-core";
import type { Check } from "@x/claims";

const STOCK = new Map([
  ["bolts", 40],
  ["nuts", 12],
]);

/** Decides claims such as "we have 30 nuts" from data that the model does not have. */
const stockCheck: Check = (text) =>
  Array.from(text.matchAll(/we have (\d+) (\w+)/gi), ([claim, count, item = ""]) => {
    const actual = STOCK.get(item);
    if (actual === undefined) return { claim, verdict: "unchecked" };
    return Number(count) === actual ? { claim, verdict: "holds" } : { claim, verdict: "false", actual: `${actual}` };
  });

/** The first is refuted by the check, so the next two decide. */
const solutions = [
  "We have 40 nuts, and 40 / 4 = 10.\nFinal answer: 10 kits",
  "We have 40 bolts, and 40 / 4 = 10.\nWe have 12 nuts, and 12 / 4 = 3.\nFinal answer: 3 kits",
  "We have 12 nuts, which run out first: 12 / 4 = 3.\nFinal answer: 3 kits",
];

/** A sampler is one function. A real one sends `system` and `prompt` to a model, and passes `signal` on. */
const sampler: Sampler = async () => ({ text: solutions.shift() ?? "", model: "stand-in" });

const booster = createBooster({ sampler, checks: [stockCheck] });
const { summary, sessionId } = await booster.solve({
  task: "A kit takes 4 bolts and 4 nuts. How many kits can we pack from stock?",
});
console.log(summary);

// Your own steps go through the same checks.
const { rejected = [] } = await booster.step({
  sessionId,
  candidates: [{ text: "We have 50 bolts, so order no more" }],
});
for (const { kind, reason } of rejected) console.log(`${kind}: ${reason}`);
