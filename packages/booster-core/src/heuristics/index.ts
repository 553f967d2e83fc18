import { type Belief, remaining } from "../hypotheses/belief.js";
import { probes } from "../hypotheses/probes.js";
import type { Session } from "../session/session.js";
import type { Context } from "../steps/context.js";
import type { Facts } from "../task/facts.js";
import { CHOICE, type TaskKind } from "../task/kind.js";
import { clip, MAX_STEP_LENGTH } from "../text.js";
import type { Proposal, Rejection } from "../types.js";
import { choose, explore, plan } from "./decide.js";
import { code, compute, prove, puzzle } from "./derive.js";
import { diagnose } from "./diagnose.js";
import { brief, type Idea, type Playbook, quote } from "./idea.js";

const PLAYBOOKS: Record<TaskKind, Playbook> = { diagnose, choose, prove, puzzle, compute, code, plan, explore };
const LATEST_HINTS = 3;

/** Steps built from the task's own words, in the order to take them. The verifier drops those already taken. */
export function heuristicSteps(
  session: Session,
  context: Context,
  belief: Belief | undefined,
  rejected: Rejection[],
): Proposal[] {
  const facts = context.facts();
  const all = session.hypotheses.map(({ name }) => name);
  const open = remaining(session.hypotheses).map(({ name }) => name);
  const repairs = rejected.flatMap(({ falseClaims = [] }) => falseClaims.map(({ actual }) => repair(actual)));
  const [last] = open;
  if (last && open.length === 1 && all.length > 1) {
    return [...repairs.map(toProposal), { ...toProposal(conclusion(last, session.choosing)), final: true }];
  }

  const named = new Set(session.steps.flatMap(({ text }) => context.names.mentionedIn(text)));
  const untested = session.hypotheses.filter(({ prob }, i) => prob > 0 && !named.has(i)).map(({ name }) => name);
  const ideas = [
    ...facts.falseClaims.map(({ claim, actual }): Idea => {
      const text = `The task has a slip: ${quote(claim.split("=")[0] ?? "", 60)} comes to ${brief(actual)}. Correct that first.`;
      return [text, "Checked exactly.", "Redo what was derived from it."];
    }),
    ...facts.calculations.map(
      ({ expression, value }): Idea => [`${expression} = ${value}`, "Computed exactly.", "Compare with an estimate."],
    ),
    ...reactions(session),
    ...session.hints
      .slice(-LATEST_HINTS)
      .map(
        (hint): Idea => [`Act on the hint ${quote(hint, 170)}.`, "You supplied it.", "It narrows what is left to try."],
      ),
    ...PLAYBOOKS[playbookFor(session, facts)]({ ...facts, open, all, untested }),
  ];
  return [
    ...repairs.map(toProposal),
    ...(belief ? probes(session, belief, facts.kind) : []),
    ...ideas.flatMap((idea) => (idea ? toProposal(idea) : [])),
  ];
}

function playbookFor({ hypotheses, choosing }: Session, { kind, task }: Facts): TaskKind {
  if (!hypotheses[0]) return kind;
  if (!choosing) return kind === "puzzle" ? kind : "diagnose";
  // The choices of a multiple-choice question are answers to derive, not options to weigh.
  return hypotheses[0].name.startsWith("(A) ") && !CHOICE.test(task) ? kind : "choose";
}

/** What the latest observation calls for, when it did not simply narrow the hypotheses. */
function reactions({ observations, hypotheses }: Session): Idea[] {
  const latest = observations.at(-1);
  if (!latest) return [];
  if (hypotheses.length > 0 && remaining(hypotheses).length === 0) {
    const text = "Everything listed is ruled out. Repeat the least certain check, then list what the list left out.";
    return [[text, "An observation was wrong, or the list was short.", "One explanation fits every observation."]];
  }
  const text = `Say what ${quote(latest.text, 120)} rules out, and what else would explain it.`;
  return latest.ruledOut ? [] : [[text, "A finding counts for what it excludes.", "Fewer explanations are left."]];
}

const toProposal = ([text, rationale, howToVerify]: Idea): Proposal => ({
  text: clip(text, MAX_STEP_LENGTH),
  rationale,
  howToVerify,
  source: "heuristic",
});

const repair = (actual: string): Idea => [
  `Redo the refuted step with the true value, ${brief(actual)}, and recheck whatever followed from it.`,
  "An exact check found it false.",
  "The corrected step passes the same check.",
];

const conclusion = (name: string, choosing: boolean): Idea => [
  choosing
    ? `Only ${brief(name)} is left. Check it against every requirement before you commit.`
    : `Only ${brief(name)} is left. Confirm it: fix it alone, then put it back and watch the symptom return.`,
  "The observations ruled out the others.",
  `If it fails, send observation "ruled out: ${name}".`,
];
