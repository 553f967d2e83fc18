import { BoosterError } from "../errors.js";
import { type HypothesisInput, MAX_ITEMS, type StartInput } from "../schema.js";
import type { Created } from "../session/events.js";
import { alternativesOf } from "../task/alternatives.js";
import { oneLine, sum } from "../text.js";
import type { Hypothesis } from "../types.js";

/** Weights that are left out share what the given ones leave of 1, or count as average when those leave nothing. */
export function probabilities(weights: readonly (number | undefined)[]): number[] {
  const given = weights.filter((weight) => weight !== undefined);
  const total = sum(given);
  const missing = total < 0.999 ? (1 - total) / (weights.length - given.length) : total / given.length;
  const filled = weights.map((weight) => weight ?? missing);
  return filled.map((weight) => weight / (sum(filled) || 1));
}

function toHypotheses(inputs: readonly HypothesisInput[]): Hypothesis[] {
  const names = inputs.map(({ name }) => oneLine(name));
  const keys = names.map((name) => name.normalize("NFKC").toLowerCase());
  const twice = names.find((_, i) => keys.indexOf(keys[i] ?? "") < i);
  if (twice) throw new BoosterError(`hypotheses: "${twice}" is listed twice. Give each a name of its own.`);
  const priors = inputs.map(({ prior }) => prior);
  if (priors.includes(undefined) && priors.some((prior = 0) => prior > 1)) {
    throw new BoosterError("hypotheses: priors above 1 are weights. Give one to each, or send fractions such as 0.7.");
  }
  const probs = probabilities(priors);
  if (inputs.length > 0 && !(sum(probs) > 0)) throw new BoosterError("hypotheses: give at least one a prior above 0.");
  return inputs.map(({ cost }, i) => ({ name: names[i] ?? "", prob: probs[i] ?? 0, ...(cost && { cost }) }));
}

/** What a session is to search or choose among: what the caller sent, or else what the task lists. */
export function openingOf(input: StartInput): Pick<Created, "hypotheses" | "choosing" | "search"> {
  const { task, hypotheses: sent = [], ordered, flaky, failureRate, count } = input;
  const search = { ordered, flaky, failureRate };
  const isNoisy = flaky || (failureRate ?? 1) < 1;
  if (count && sent.length > 0 && count !== sent.length) {
    throw new BoosterError(`count is ${count}, but ${sent.length} hypotheses are listed. Send one or the other.`);
  }
  if (count && sent.length === 0) {
    if (!isNoisy || ordered || count <= MAX_ITEMS) return { search: { ...search, count } };
    const limit = `flaky suspects in no order are run one by one, so the limit is ${MAX_ITEMS}`;
    throw new BoosterError(`count: ${limit}. For a bisection, send ordered: true.`);
  }

  const { items, choosing } = alternativesOf(task, sent);
  const hypotheses = toHypotheses(items);
  if (!ordered && !isNoisy) return { hypotheses, choosing, ...(sent.length > 0 && { search }) };
  if (hypotheses.length > 1) return { hypotheses, search };
  throw new BoosterError("An ordered or flaky search needs two or more hypotheses, or count for the numbers 1 to N.");
}
