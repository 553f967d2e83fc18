import type { Iteration, Proposal, Rejection, SessionView } from "@x/booster-core";
import { type Block, type Graph, type GraphNode, heading, list, type Mark, paragraph, type Text } from "@x/renderers";
import { scoreTables } from "./scores.js";
import { whyChosen } from "./why.js";
import { slipText, term } from "./wording.js";

const rejection = ({ text, kind, reason }: Rejection): Text => [
  { strong: kind === "refuted" ? "Refuted:" : "A repeat:" },
  ` ${text}\n${reason}`,
];

function detailsOf(iteration: Iteration, bestScore: number): Block[] {
  const { chosen, rejected = [] } = iteration;
  const { rationale, howToVerify, verification } = chosen.proposal;
  const outcomes = verification?.outcomes.map(({ label }) => label).join("; or ");
  const remarks = Object.entries({ Why: rationale, Check: howToVerify, Outcomes: outcomes });
  return [
    paragraph(whyChosen(iteration)),
    ...remarks.flatMap(([name, text]): Block[] => (text ? [{ type: "paragraph", text: term(name, text) }] : [])),
    ...scoreTables(iteration, bestScore),
    ...(rejected.length > 0 ? [heading(3, "Other candidates, rejected"), list(rejected.map(rejection))] : []),
  ];
}

const SOURCE_MARKS: Record<Proposal["source"], Mark> = {
  model: { label: "From the model" },
  caller: { label: "From the caller" },
  heuristic: { label: "Heuristic", shape: "dashed", note: "(no model wrote this)" },
};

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
