import { type Belief, remaining } from "../hypotheses/belief.js";
import { groupChecks } from "../hypotheses/probes.js";
import type { Session } from "../session/session.js";
import type { Facts } from "../task/facts.js";
import { clip, listed, MAX_STEP_LENGTH, oneLine } from "../text.js";
import type { Proposal, Rejection } from "../types.js";

/** A step's text, and what to send or do once it is carried out. */
type Idea = readonly [text: string, howToVerify?: string];

/** Leaves room for the sentence around it in a step of 200 characters. */
const brief = (text: string, max = 80) => clip(oneLine(text), max);

const toProposal = ([text, howToVerify = ""]: Idea): Proposal => ({
  text: clip(text, MAX_STEP_LENGTH),
  rationale: "",
  howToVerify,
  source: "heuristic",
});

/**
 * Steps built from the task's own suspects, options and figures, in the order to take them. The caller can think, so
 * there is no general advice. The verifier drops those already taken.
 */
export function* heuristicSteps(
  session: Session,
  facts: Facts,
  belief: Belief | undefined,
  rejected: Rejection[],
): Generator<Proposal> {
  const { hypotheses, choosing, steps } = session;
  for (const { actual } of rejected.flatMap(({ falseClaims = [] }) => falseClaims)) {
    yield toProposal([`Redo the refuted step with the true value, ${brief(actual)}, and recheck whatever followed.`]);
  }
  const [first, second] = remaining(hypotheses);
  if (hypotheses.length > 0 && !first) {
    yield toProposal(["Everything listed is ruled out. Repeat the least certain check, then list what was left out."]);
    return;
  }
  if (first && !second && hypotheses.length > 1) {
    const check = choosing ? "Check it against every requirement." : "Confirm it: undo it alone, and run again.";
    yield { ...toProposal([`Only ${brief(first.name)} is left. ${check}`]), final: true };
    return;
  }

  const exact = exactIdeas(facts);
  yield* exact.map(toProposal);
  if (facts.answer) return yield { ...toProposal([`Final answer: ${facts.answer}`]), final: true };
  if (belief) return yield* groupChecks(session, belief);
  const options = choosing ? brief(listed(hypotheses.map(({ name }) => name))) : "";
  const ideas = pointer(facts) ?? (options ? weighing(options, facts) : figures(facts));
  yield* ideas.map(toProposal);
  if (exact.length + ideas.length + steps.length + rejected.length === 0) yield toProposal(NOTHING);
}

const NOTHING: Idea = [
  "The task's wording gives nothing to compute or narrow down. Work it out yourself.",
  "step checks the arithmetic of any candidates that you send.",
];

const exactIdeas = ({ falseClaims, calculations }: Facts): Idea[] => [
  ...falseClaims.map(
    ({ claim, actual }): Idea => [
      `The task has a slip: "${brief(claim.split("=")[0] ?? "")}" comes to ${brief(actual)}.`,
    ],
  ),
  ...calculations.map(({ expression, value }): Idea => [`${expression} = ${value}`.replace("= ≈", "≈ ")]),
];

/** The tool that does this kind of task exactly. */
function pointer({ kind, hasHistory }: Facts): Idea[] | undefined {
  if (kind === "compute") {
    return [
      ["Do not work this out in your head: write it as JavaScript and call compute({ program }) for the exact result."],
    ];
  }
  if (kind === "puzzle") {
    const text =
      "State the rules as MiniZinc constraints and call compute({ model }), or search the moves with compute({ program }).";
    return [[text, "A count of 1 proves a solution unique, and the status optimal proves it best."]];
  }
  if (kind !== "diagnose") return undefined;
  const search = hasHistory
    ? "count (or the changes as hypotheses, oldest first), ordered: true"
    : "the possible causes as hypotheses";
  return [
    [`Call start with ${search}. Add flaky: true if it fails only sometimes. Each step then names the best test.`],
  ];
}

const figures = ({ quantities }: Facts): Idea[] =>
  quantities.length > 1
    ? [[`Check with compute({ program }) that these fit together: ${brief(listed(quantities), 120)}.`]]
    : [];

const weighing = (options: string, { constraints, quantities }: Facts): Idea[] => [
  ...constraints.map(
    (limit): Idea => [
      `Hold ${options} against "${brief(limit)}".`,
      'Send observation "ruled out: …" for each that fails.',
    ],
  ),
  ...(quantities.length > 0 ? [[`Put a figure on ${options} at ${brief(listed(quantities))}.`] as const] : []),
];
