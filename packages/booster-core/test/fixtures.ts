import { scriptedSampler } from "../src/index.js";

export const TASK = "Work out the total cost of the order";
export const LATENCY = "Latency rose after the deploy. Suspects: the ORM, the cache TTL or the pool size";

export const reply = (...steps) =>
  JSON.stringify(steps.map((step) => (typeof step === "string" ? { text: step } : step)));

/** A model that has five new steps for every call. */
export const inventive = () =>
  scriptedSampler((_, call) => reply(...[1, 2, 3, 4, 5].map((n) => `Add line item_${call}_${n} to the order`)));

/** A model whose replies the test sends by hand. `asked(n)` resolves once it has had n requests. */
export function heldModel() {
  const held = [];
  let wake = () => {};
  const sampler = scriptedSampler(
    () =>
      new Promise((resolve) => {
        held.push(resolve);
        wake();
      }),
  );
  async function asked(count) {
    while (held.length < count) await new Promise((resolve) => (wake = resolve));
  }
  return { sampler, asked, answer: (call, text) => held[call](text) };
}

export const texts = (steps) => steps.map((step) => step.text ?? step.proposal.text);
export const sources = (steps) => steps.map((step) => step.source ?? step.proposal.source);
