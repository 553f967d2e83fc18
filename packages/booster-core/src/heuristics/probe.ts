import { culpritOf, planOf } from "../hypotheses/search.js";
import type { Session } from "../session/session.js";
import { percent, rounded } from "../text.js";
import type { Proposal } from "../types.js";

/** A longer name goes by its position. The reply gives it beside the step, in `probe` or `culprit`. */
const NAME_LENGTH = 60;

/** The next step of a search that goes by runs, with what it is expected to reveal and to cost. */
export function probeStep(
  session: Session,
): { proposal: Proposal; information: { bits: number; cost: number } } | undefined {
  const { hypotheses, search } = session;
  const [plan, culprit] = [planOf(session), culpritOf(session)];
  const nameOf = (index: number) => {
    const { name = "" } = hypotheses[index] ?? {};
    return name.length <= NAME_LENGTH ? name : `#${index + 1}`;
  };
  if (culprit) {
    const { name, probability } = culprit;
    const odds = probability < 1 ? `, with probability ${percent(probability)}` : "";
    const text = `The culprit is ${nameOf(hypotheses.findIndex((one) => one.name === name))}${odds}.`;
    const howToVerify = "Undo it alone, and run again.";
    return {
      proposal: { text, rationale: "", howToVerify, source: "heuristic", final: true },
      information: { bits: 0, cost: 1 },
    };
  }
  if (!plan) return undefined;
  const name = nameOf(plan.index);
  const question = search?.ordered ? `Does it fail at ${name}?` : `Does it fail with only ${name} in play?`;
  const proposal: Proposal = {
    text: plan.runs > 1 ? `${question} Run up to ${plan.runs} times; stop at a failure.` : question,
    rationale: "",
    howToVerify: `Send observation ${session.posterior.noisy ? `"failed F of N"` : '"good" or "bad"'}.`,
    source: "heuristic",
  };
  return { proposal, information: { bits: plan.bits, cost: rounded(plan.cost) } };
}
