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

/** A sampler is one function. A real one sends `system` and `prompt` to a model, and passes `signal` on. */
const sampler: Sampler = async ({ prompt }) => {
  const steps = prompt.includes("is false: it is 12")
    ? ["We have 12 nuts, and 12 / 4 = 3. Final answer: 3 kits"]
    : ["We have 40 nuts, enough for 10 kits", "We have 40 bolts, and 40 / 4 = 10 kits"];
  return { text: JSON.stringify(steps.map((text) => ({ text }))), model: "stand-in" };
};

const booster = createBooster({ sampler, checks: [stockCheck] });
const { summary } = await booster.solve({
  task: "A kit takes 4 bolts and 4 nuts. How many kits can we pack from stock?",
});
console.log(summary);
