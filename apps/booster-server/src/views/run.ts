import type { Candidate, Iteration, Proposal, Rejection, ScoreParts, SessionView, WonBy } from "@x/booster-core";
import type { Block, Graph, GraphNode, Mark, Text } from "@x/renderers";
import { heading, list, paragraph, table } from "@x/renderers";
import { slipText, term } from "./wording.js";

/** The name of each part of a score, and what it is given for. */
const PARTS: Record<keyof ScoreParts, [name: string, givenFor: string]> = {
  rules: ["Wording", "being short, specific and easy to check"],
  novelty: ["Novelty", "differing from the steps before it"],
  consistency: ["Consistency", "fitting the task and the checked facts"],
  information: ["Information", "what its check should reveal for its cost"],
  final: ["Answer", "stating an answer"],
  rank: ["Rank", "its place in the order: heuristic steps go last and by stage, and the test that reveals most first"],
};

const REASONS: Record<WonBy, (iteration: Iteration) => string> = {
  only: ({ rejected }) =>
    rejected?.length ? "Chosen because every other candidate was rejected." : "It was the only candidate.",
  score: ({ wonOn }) => `Chosen because it had the highest total${wonOn ? `, mainly for ${PARTS[wonOn][1]}` : ""}.`,
  information: () => "Chosen because it is expected to rule out the most for its cost.",
  tie: () => "Nothing told the candidates apart: it came first by its wording or its place in the list.",
  playbook: ({ chosen }) =>
    chosen.proposal.source === "heuristic"
      ? "It comes next in the order of the heuristic steps."
      : "Chosen because the other candidates are heuristic, and those always go last.",
  "look-ahead": ({ beam: [best, ...others] = [] }) =>
    others.some(({ steps, value }) => steps[0] !== best?.steps[0] && value === best?.value)
      ? "Nothing told the candidates apart, even looking ahead: it came first in the list."
      : "Chosen because it scored best together with the steps that could follow it.",
  backtrack: () => "Chosen because the step before it led nowhere, and this was the best alternative.",
  agreement: () => "It is a line of the sampled solution that these steps follow.",
  unrecorded: () => "This session was stored without the reasons for its choices.",
};

const SOURCE_MARKS: Record<Proposal["source"], Mark> = {
  model: { label: "From the model" },
  caller: { label: "From the caller" },
  heuristic: { label: "Heuristic", shape: "dashed", note: "(no model wrote this)" },
};

/** Stands for the applied step, whose text is just above. */
const CHOSEN = { strong: "✓ This step" };

/** With every digit that the engine keeps, so that the parts add up as shown. */
const figure = (value: number): string => value.toFixed(3).replace("-", "−");

const partsOf = ({ parts }: Candidate) => (Object.keys(PARTS) as (keyof ScoreParts)[]).filter((key) => parts?.[key]);

/** The score of a lone candidate decided nothing. */
const isContested = ({ candidates }: Iteration): boolean => candidates.length > 1;

/** The parts go under each candidate: as columns they would not fit on a phone. */
function candidateCell(candidate: Candidate, isChosen: boolean): Text {
  const { proposal, parts } = candidate;
  const text = isChosen ? CHOSEN : `${proposal.text}${proposal.source === "heuristic" ? " (heuristic)" : ""}`;
  const sum = partsOf(candidate).map((key) => `${PARTS[key][0]}\u00a0${figure(parts?.[key] ?? 0)}`);
  return [text, sum.length > 0 ? `\n${sum.join(" · ")}` : ""];
}

const rejection = ({ text, kind, reason }: Rejection): Text => [
  { strong: kind === "refuted" ? "Refuted:" : "A repeat:" },
  ` ${text}\n${reason}`,
];

function detailsOf(iteration: Iteration, bestScore: number): Block[] {
  const { candidates, chosen, beam = [], rejected = [] } = iteration;
  const { rationale, howToVerify, verification } = chosen.proposal;
  const outcomes = verification?.outcomes.map(({ label }) => label).join("; or ");
  const remarks = Object.entries({ Why: rationale, Check: howToVerify, Outcomes: outcomes });
  const rows = candidates.map((candidate, index): Text[] => [
    candidateCell(candidate, index === 0),
    { meter: candidate.score.totalScore / bestScore, label: figure(candidate.score.totalScore) },
  ]);
  const paths = beam.map(({ steps: [first = "", ...later], value }, index): Text[] => [
    [first === chosen.proposal.text ? CHOSEN : first, ...later.map((step) => ` → ${step}`)],
    index === 0 ? { strong: figure(value) } : figure(value),
  ]);
  return [
    paragraph(REASONS[iteration.wonBy](iteration)),
    ...remarks.flatMap(([name, text]) => (text ? paragraph(...term(name, text)) : [])),
    ...(isContested(iteration) ? [table(["Candidate", "Total"], rows)] : []),
    ...(paths.length > 0 ? [table(["Look-ahead", "Value"], paths)] : []),
    ...(rejected.length > 0 ? [heading(3, "Other candidates, rejected"), list(rejected.map(rejection))] : []),
  ];
}

/** Of the applied step alone: a mark for a rejected candidate would be read as this step's. */
function marksOf({ source, final, repairs = [], moreRepairs }: Proposal): Mark[] {
  const notes = [...repairs.map(slipText), ...(moreRepairs ? [`and ${moreRepairs} more`] : [])];
  const repaired = notes.map((note): Mark => ({ label: "Repaired", shape: "diamond", note }));
  return [...(final ? [{ label: "Final step", shape: "check" } as const] : []), SOURCE_MARKS[source], ...repaired];
}

/** One node an iteration. A step that was backtracked over hangs off the path as a dropped branch. */
export function runGraph({ history }: SessionView): Graph {
  const totals = history.flatMap(({ candidates }) => candidates.map(({ score }) => score.totalScore));
  const bestScore = totals.reduce((best, total) => Math.max(best, total), 1);
  const path: GraphNode[] = [];
  const nodes = history.map((iteration) => {
    const withdrawn = iteration.backtracked === undefined ? undefined : path.pop();
    if (withdrawn) {
      withdrawn.branch = "backtracked";
      withdrawn.marks = [{ label: "Withdrawn", shape: "slash" }, ...(withdrawn.marks ?? [])];
    }
    const node: GraphNode = {
      id: String(iteration.number),
      label: String(iteration.number),
      text: iteration.chosen.proposal.text,
      branch: "steps",
      parents: path.slice(-1).map(({ id }) => id),
      marks: marksOf(iteration.chosen.proposal),
      details: detailsOf(iteration, bestScore),
    };
    path.push(node);
    return node;
  });
  return { nodes, branches: [{ name: "backtracked", status: "withdrawn", dropped: true }] };
}

/** What each figure in the run's tables means. */
export function scoreTerms({ history }: SessionView): Text[] {
  const candidates = history.filter(isContested).flatMap(({ candidates }) => candidates);
  const parts = [...new Set(candidates.flatMap(partsOf))].map((key) => term(PARTS[key][0], `for ${PARTS[key][1]}.`));
  const total = "the sum of its weighted parts. It orders the candidates, and is no probability of being right.";
  const value = "the mean total of a candidate and of the steps that could follow it.";
  return [
    ...(candidates.length > 0 ? [term("Total", total), ...parts] : []),
    ...(history.some(({ beam }) => beam) ? [term("Value", value)] : []),
  ];
}
