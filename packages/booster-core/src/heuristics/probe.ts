import { culpritOf, planOf, reportsOn } from "../hypotheses/search.js";
import type { Session } from "../session/session.js";
import { listed, percent, rounded } from "../text.js";
import type { Proposal } from "../types.js";

/** A longer name goes by its position. The reply gives it beside the step, in `probe` or `culprit`. */
const NAME_LENGTH = 45;
/** From this chance on, the caller is told that there may be no culprit, and can spare the runs that would prove it. */
const LIKELY = 0.25;

function nameOf({ hypotheses }: Session, index: number): string {
  const { name = "" } = hypotheses[index] ?? {};
  return name.length <= NAME_LENGTH ? name : `#${index + 1}`;
}

/** Why a search by runs has no culprit, or seems to have none. */
export function withoutCulprit(session: Session): string | undefined {
  const { verdict, remaining, noCulprit, probabilities } = session.posterior.search.standing;
  const leaders = remaining.slice(0, 3).map((index) => nameOf(session, index));
  const named = listed(remaining.length > 3 ? [...leaders, `${remaining.length - 3} more`] : leaders);
  if (verdict === "no-failure") return "No culprit: nothing has failed. Check that the test can show the failure.";
  if (verdict === "skipped") return `What was skipped keeps ${named} from being told apart.`;
  if (verdict === "undecided") return `No culprit stands out, and more runs are unlikely to help. Left: ${named}.`;
  const [first, isOrdered] = [nameOf(session, 0), session.search?.ordered === true];
  const failsAtFirst = reportsOn(session, 0).some(({ failures }) => failures);
  const isLikely = failsAtFirst && noCulprit + (isOrdered ? (probabilities[0] ?? 0) : 0) >= LIKELY;
  if (verdict === "found" || !(verdict || (isLikely && session.posterior.isFlaky))) return undefined;
  const why = isOrdered
    ? `it fails about as often at ${first}, so the failure may be older than the range, or begin at ${first}`
    : "it fails about as often with each suspect, so the cause may be none of them";
  return `No culprit${verdict ? "" : " so far"}: ${why}.`;
}

/** The next step of a search that goes by runs, with what it is expected to reveal and to cost. */
export function probeStep(session: Session) {
  const [plan, culprit] = [planOf(session), culpritOf(session)];
  const step = (text: string, howToVerify: string) => ({
    proposal: { text, rationale: "", howToVerify, source: "heuristic", ...(culprit && { final: true }) } as Proposal,
    information: { bits: plan?.bits ?? 0, cost: rounded(plan?.cost ?? 1) },
  });
  if (culprit) {
    const index = session.hypotheses.findIndex(({ name }) => name === culprit.name);
    const older = session.posterior.search.standing.verdict === "no-change" ? " or is older than the range" : "";
    const odds = culprit.probability < 1 ? `, with probability ${percent(culprit.probability)}` : "";
    return step(`The culprit is ${nameOf(session, index)}${older}${odds}.`, "Revert it alone, and run again.");
  }
  if (!plan) return undefined;
  const name = nameOf(session, plan.at);
  const question = session.search?.ordered ? `Does it fail at ${name}?` : `Does it fail with only ${name} in play?`;
  return plan.runs > 1
    ? step(`${question} Run up to ${plan.runs} times; stop at a failure.`, 'Send observation "failed F of N".')
    : step(question, 'Send observation "good" or "bad".');
}
