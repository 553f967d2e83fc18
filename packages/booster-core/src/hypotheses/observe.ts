import { spansOf } from "@x/bisect";
import { BoosterError } from "../errors.js";
import type { Evidence, SessionEvent } from "../session/events.js";
import { type Session, settled } from "../session/session.js";
import { oneLine, shorten } from "../text.js";
import type { Proposal } from "../types.js";
import { type Group, groupsTestedBy } from "./belief.js";
import { indexesIn, type Names } from "./names.js";
import { inForce } from "./posterior.js";
import { hasSuspects, isProbing, isSearching, likeliest, namesOf, remaining, statusOf } from "./search.js";
import { readTrial } from "./trials.js";
import { type Finding, readVerdicts } from "./verdicts.js";

const NOTE = /^note\s?:\s*(?=\S)/i;
const UNDO = /^\W*undo(?: (?:that|it|the|my|last|previous|report|observation|result|step|one))*\W*$/i;
const ONLY_NAMES = /^(?:⟨\d+⟩|or|the|[\s,."[\]])+$/i;
const EXPLICIT = /^(?:ruled out|confirmed|among)\s?:/i;

const note = (text: string): SessionEvent => ({ type: "observed", observation: { text } });

/** The event that records an observation. It throws rather than guess what one means for the suspects. */
export function observe(session: Session, text: string, names: Names): SessionEvent {
  const { hypotheses } = session;
  if (hypotheses.length === 0 || NOTE.test(text)) return note(text.replace(NOTE, ""));
  if (UNDO.test(text)) {
    const last = inForce(session.observed).at(-1);
    if (!last) throw new BoosterError("There is no observation to undo.");
    return weighed(session, `Undone: ${last.observation.text}`, { undo: true });
  }

  const asked = askedAbout(session, names);
  const trial = hasSuspects(session) ? readTrial(session, text, names, asked) : undefined;
  if (trial && "evidence" in trial) return weighed(session, trial.text, trial.evidence, true);
  // A count may be a mere remark on a verdict, but where a pass proves little only an explicit verdict outranks it.
  if (trial && isProbing(session) && !EXPLICIT.test(text)) throw notUnderstood(session, trial.problem, true);

  const marked = names.mark(text);
  const verdicts = outcomeNamed(marked, session, names) ?? readVerdicts(marked, session.choosing, asked);
  if (!verdicts) {
    // Someone else's check may have outcomes, such as "faster", that only its author can relate to the hypotheses.
    const isLabel = labelsOf(session.steps.at(-1)).some((label) => label.toLowerCase() === text.toLowerCase());
    if (isLabel) return note(`Step ${session.steps.length} showed: ${text}`);
    // What is said of an option is usually a plain fact about it.
    const isFact = session.choosing ? !EXPLICIT.test(text) : indexesIn(marked).length === 0 && !isSearching(session);
    if (isFact) return note(text);
    throw notUnderstood(session, trial?.problem, trial !== undefined);
  }

  const sides = verdicts.map(({ group, inside }) => ({ members: new Set(group), inside }));
  const fitting = [...hypotheses.keys()].filter((i) => sides.every(({ members, inside }) => members.has(i) === inside));
  const blames = verdicts.some(({ inside }) => inside);
  if (blames && fitting.length === 0) throw notUnderstood(session, "contradicts itself");
  // Blaming only what was ruled out corrects the earlier observations.
  const corrects = blames && fitting.every((i) => hypotheses[i]?.prob === 0);
  return weighed(session, text, { among: spansOf(fitting), ...(corrects && { corrects }) });
}

function weighed(session: Session, text: string, evidence: Evidence, isOfRuns = false): SessionEvent {
  const { hypotheses, observed } = session;
  // Runs rule nothing out.
  if ("inPlay" in evidence) return { type: "weighed", observation: { text }, evidence };
  const after = settled({ ...session, observed: [...observed, { observation: { text }, evidence }] }).hypotheses;
  if (isOfRuns && "among" in evidence && remaining(after).length === 0) {
    throw new BoosterError(
      `observation "${shorten(text, 200)}" was not recorded: what was in play has been ruled out. If that was a ` +
        'mistake, send "undo", or "among: …" with what may be the cause. If there are two causes, start a search for each.',
    );
  }
  const out = hypotheses.flatMap(({ prob }, i) => (prob > 0 && after[i]?.prob === 0 ? i : []));
  const ruledOut = namesOf(session, out);
  return { type: "weighed", observation: { text, ...(out.length > 0 && { ruledOut }) }, evidence };
}

const labelsOf = (step: Proposal | undefined) => step?.verification?.outcomes.map(({ label }) => label) ?? [];

/** Nothing but names says where the answer is when they are those of an outcome that is waiting. */
function outcomeNamed(marked: string, { pending }: Session, names: Names): Finding[] | undefined {
  if (!ONLY_NAMES.test(marked)) return undefined;
  const group = indexesIn(marked);
  const isOutcome = pending
    .flatMap(labelsOf)
    .map((label) => names.mark(label).replace(/^(?:among|confirmed):/, ""))
    .filter((label) => ONLY_NAMES.test(label))
    .map(indexesIn)
    .some((other) => String(spansOf(other)) === String(spansOf(group)));
  return isOutcome && group.length > 0 ? [{ group, inside: true }] : undefined;
}

/** A bare yes or no has one meaning only when exactly one question is waiting, and we wrote it. */
function askedAbout({ pending }: Session, names: Names): Group | undefined {
  const [only] = pending;
  const isOurs = pending.length === 1 && only?.source === "heuristic" && only.verification;
  return isOurs ? groupsTestedBy(only, names)[0] : undefined;
}

function notUnderstood(session: Session, problem?: string, hasCounts = false): BoosterError {
  const { hypotheses, pending } = session;
  const example = statusOf(session).probe?.test ?? likeliest(hypotheses, 1)[0]?.name ?? "a";
  const unsaid = isProbing(session) ? "what the runs showed" : "which hypotheses it rules out";
  const refusal = `observation ${problem ?? `does not plainly say ${unsaid}`}, so nothing was recorded.`;
  const note = `"note: …" for a finding that settles nothing.`;
  if (hasCounts || isProbing(session)) {
    const words = isProbing(session) ? `"${example}: good", "${example}: bad", "${example}: skip", "undo", ` : "";
    return new BoosterError(`${refusal} Send "${example}: failed 1 of 20", ${words}or ${note}`);
  }
  const several = pending.length > 1 ? 'Several steps are waiting, so "yes" and "no" will not do. ' : "";
  const open = remaining(hypotheses).map(({ name }) => name);
  return new BoosterError(
    `${refusal} ${several}Send "ruled out: ${example}", "confirmed: ${example}", "among: …" with several names, ` +
      `or ${note} Still open: ${shorten(oneLine(open.join(", ")), 1000)}.`,
  );
}
