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
const EXPLICIT = /^(?:ruled out|confirmed|among)\s?:/i;

/** The event that records an observation. It throws rather than guess what one means for the suspects. */
export function observe(session: Session, text: string, names: Names): SessionEvent {
  const { hypotheses } = session;
  const note: SessionEvent = { type: "observed", observation: { text: text.replace(NOTE, "") } };
  if (hypotheses.length === 0 || NOTE.test(text)) return note;

  const pending = session.history.slice(session.observedAfter).map(({ chosen }) => chosen.proposal);
  const last = session.steps.at(-1);
  const isLabel = last?.verification?.outcomes.some(({ label }) => label.toLowerCase() === text.toLowerCase());
  const marked = names.mark(text);
  // An outcome that is only a name says where the answer is.
  const claim = isLabel && /^(?:⟨\d+⟩|, | or )+$/.test(marked) ? `among: ${marked}` : marked;
  const verdicts = readVerdicts(claim, session.choosing ? OPTION_FORMS : SUSPECT_FORMS, askedAbout(pending, names));
  if (!verdicts) {
    // The outcome of a check that names hypotheses is about them, even if it is only "yes".
    const isAside = isLabel && last && groupsTestedBy(last, names).length === 0;
    const mentionsAny = indexesIn(marked).length > 0;
    // What is said of an option is usually a plain fact about it.
    const isFact = session.choosing ? !EXPLICIT.test(text) : !mentionsAny && (isAside || !isSearching(session));
    if (isFact) return note;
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

/** A bare yes or no has one meaning only when exactly one question is waiting, and we wrote it. */
function askedAbout(pending: Proposal[], names: Names): Group | undefined {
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

function notUnderstood({ hypotheses }: Session, problem: string): BoosterError {
  const open = remaining(hypotheses).map(({ name }) => name);
  const [example = "a"] = open;
  return new BoosterError(
    `observation ${problem}, so nothing was recorded. Send "ruled out: ${example}", "confirmed: ${example}", ` +
      `"among: …" with several names, or "note: …" for a finding that settles nothing. ` +
      `Still open: ${shorten(oneLine(open.join(", ")), 1000)}.`,
  );
}
