import { BoosterError } from "../errors.js";
import type { SessionEvent } from "../session/events.js";
import type { Session } from "../session/session.js";
import { oneLine, shorten } from "../text.js";
import type { Hypothesis, Proposal } from "../types.js";
import { type Group, groupsTestedBy, isSearching, normalized, remaining } from "./belief.js";
import { OPTION_FORMS, SUSPECT_FORMS } from "./forms.js";
import { indexesIn, type Names } from "./names.js";
import { readVerdicts, type Verdict } from "./verdicts.js";

const NOTE = /^note\s?:\s*(?=\S)/i;
const ONLY_NAMES = /^(?:⟨\d+⟩|or|the|[\s,."[\]])+$/i;
const EXPLICIT = /^(?:ruled out|confirmed|among)\s?:/i;

const note = (text: string): SessionEvent => ({ type: "observed", observation: { text } });

/** The event that records an observation. It throws rather than guess what one means for the suspects. */
export function observe(session: Session, text: string, names: Names): SessionEvent {
  const { hypotheses } = session;
  if (hypotheses.length === 0 || NOTE.test(text)) return note(text.replace(NOTE, ""));

  const marked = names.mark(text);
  const forms = session.choosing ? OPTION_FORMS : SUSPECT_FORMS;
  const verdicts = outcomeNamed(marked, session, names) ?? readVerdicts(marked, forms, askedAbout(session, names));
  if (!verdicts) {
    // Someone else's check may have outcomes, such as "faster", that only its author can relate to the hypotheses.
    const isLabel = labelsOf(session.steps.at(-1)).some((label) => label.toLowerCase() === text.toLowerCase());
    if (isLabel) return note(`Step ${session.steps.length} showed: ${text}`);
    // What is said of an option is usually a plain fact about it.
    const isFact = session.choosing ? !EXPLICIT.test(text) : indexesIn(marked).length === 0 && !isSearching(session);
    if (isFact) return note(text);
    throw notUnderstood(session, "does not plainly say which hypotheses it rules out");
  }

  const weights = weigh(hypotheses, verdicts);
  if (verdicts.some(({ inside }) => inside) && !weights.some((weight) => weight > 0)) {
    throw notUnderstood(session, "contradicts itself");
  }
  const ruledOut = hypotheses.filter(({ prob }, i) => prob > 0 && weights[i] === 0).map(({ name }) => name);
  return {
    type: "observed",
    observation: { text, ...(ruledOut.length > 0 && { ruledOut }) },
    probs: normalized(weights),
  };
}

const labelsOf = (step: Proposal | undefined) => step?.verification?.outcomes.map(({ label }) => label) ?? [];

/** Nothing but names says where the answer is when they are those of an outcome that is waiting. */
function outcomeNamed(marked: string, { pending }: Session, names: Names): Verdict[] | undefined {
  if (!ONLY_NAMES.test(marked)) return undefined;
  const group = indexesIn(marked);
  const isOutcome = pending
    .flatMap(labelsOf)
    .map((label) => names.mark(label).replace(/^(?:among|confirmed):/, ""))
    .filter((label) => ONLY_NAMES.test(label))
    .map(indexesIn)
    .some((other) => other.length === group.length && other.every((i) => group.includes(i)));
  return isOutcome && group.length > 0 ? [{ group, inside: true }] : undefined;
}

/** A bare yes or no has one meaning only when exactly one question is waiting, and we wrote it. */
function askedAbout({ pending }: Session, names: Names): Group | undefined {
  const [only] = pending;
  return pending.length === 1 && only?.source === "heuristic" && only.verification
    ? groupsTestedBy(only, names)[0]
    : undefined;
}

function weigh(hypotheses: readonly Hypothesis[], verdicts: Verdict[]): number[] {
  const fits = hypotheses.map((_, i) => verdicts.every(({ group, inside }) => group.includes(i) === inside));
  const weights = hypotheses.map(({ prob }, i) => (fits[i] ? prob : 0));
  // Blaming only what was ruled out corrects the earlier observation.
  const corrects = verdicts.some(({ inside }) => inside) && weights.every((weight) => weight === 0);
  return corrects ? fits.map(Number) : weights;
}

function notUnderstood({ hypotheses, pending }: Session, problem: string): BoosterError {
  const open = remaining(hypotheses).map(({ name }) => name);
  const [example = "a"] = open;
  const several = pending.length > 1 ? 'Several steps are waiting, so "yes" and "no" will not do. ' : "";
  return new BoosterError(
    `observation ${problem}, so nothing was recorded. ${several}Send "ruled out: ${example}", "confirmed: ${example}", ` +
      `"among: …" with several names, or "note: …" for a finding that settles nothing. ` +
      `Still open: ${shorten(oneLine(open.join(", ")), 1000)}.`,
  );
}
