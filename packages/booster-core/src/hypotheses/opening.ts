import { BoosterError } from "../errors.js";
import { MAX_ITEMS, type StartInput } from "../schema.js";
import type { Created, SearchSettings } from "../session/events.js";
import { alternativesOf } from "../task/alternatives.js";
import { toHypotheses } from "./belief.js";

/** What a session is to search or choose among: what the caller sent, or else what the task lists. */
export function openingOf(input: StartInput): Pick<Created, "hypotheses" | "choosing" | "search"> {
  const { task, hypotheses: sent = [], ordered, flaky, failureRate, count } = input;
  const search: SearchSettings = { ordered, flaky, failureRate };
  const isNoisy = flaky || (failureRate ?? 1) < 1;
  if (count && sent.length > 0 && count !== sent.length) {
    throw new BoosterError(`count is ${count}, but ${sent.length} hypotheses are listed. Send one or the other.`);
  }
  if (count && sent.length === 0) {
    if (isNoisy && !ordered && count > MAX_ITEMS) {
      throw new BoosterError(
        `count: flaky suspects in no order are run one by one, so the limit is ${MAX_ITEMS}. For a bisection, send ordered: true.`,
      );
    }
    return { search: { ...search, count } };
  }

  const { items, choosing } = alternativesOf(task, sent);
  const hypotheses = toHypotheses(items);
  if (!ordered && !isNoisy) return { hypotheses, choosing, ...(sent.length > 0 && { search }) };
  if (hypotheses.length < 2) {
    throw new BoosterError("An ordered or flaky search needs two or more hypotheses, or count for the numbers 1 to N.");
  }
  return { hypotheses, search };
}
