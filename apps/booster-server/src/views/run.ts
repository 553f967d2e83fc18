import type { Iteration, Proposal, SessionView } from "@x/booster-core";
import { type Block, type Graph, type GraphNode, type Mark, paragraph, type Text, table } from "@x/renderers";

const SCORE_COLUMNS = ["Candidate", "Total", "Rules", "Novelty", "Consistency", "Bits", "Cost", "Bits/cost"];

/** Stands for the applied step, whose text is just above. */
const CHOSEN = { strong: "✓ This step" };

const figure = (value: number): string => value.toFixed(2);

function candidateTable({ candidates, rejected = [] }: Iteration, bestScore: number): Block {
  const rows = candidates.map(({ proposal, score }, index): Text[] => [
    index === 0 ? CHOSEN : `${proposal.text}${proposal.source === "model" ? "" : ` (${proposal.source})`}`,
    { meter: score.totalScore / bestScore, label: figure(score.totalScore) },
    ...[score.rulesScore, score.redundancyScore, score.consistencyScore, score.entropyBoost].map(figure),
    String(score.cost),
    figure(score.voi),
  ]);
  const unscored = rejected.map(({ text, kind }) => [`✕ ${text}`, kind, ...SCORE_COLUMNS.slice(2).fill("")]);
  return table(SCORE_COLUMNS, [...rows, ...unscored]);
}

function detailsOf(iteration: Iteration, bestScore: number): Block[] {
  const { chosen, beam } = iteration;
  const { rationale, howToVerify } = chosen.proposal;
  const blocks: Block[] = [];
  if (rationale) blocks.push(paragraph({ strong: "Why:" }, ` ${rationale}`));
  if (howToVerify) blocks.push(paragraph({ strong: "Check:" }, ` ${howToVerify}`));
  blocks.push(candidateTable(iteration, bestScore));
  if (beam) {
    const rows = beam.map(({ steps, value }, index): Text[] => [
      [index === 0 ? CHOSEN : (steps[0] ?? ""), ...steps.slice(1).map((step) => ` → ${step}`)],
      figure(value),
    ]);
    blocks.push(table(["Beam look-ahead", "Value"], rows));
  }
  return blocks;
}

const SOURCE_MARKS: Record<Proposal["source"], Mark> = {
  model: { label: "From the model" },
  caller: { label: "From the caller" },
  heuristic: { label: "Heuristic", shape: "dashed", note: "(no model wrote this)" },
};

function marksOf({ chosen, rejected = [] }: Iteration): Mark[] {
  const marks = [SOURCE_MARKS[chosen.proposal.source]];
  if (chosen.proposal.final) marks.unshift({ label: "Final step", shape: "check" });
  for (const { kind, reason } of rejected) {
    const note = `· ${reason}`;
    if (kind === "refuted") marks.push({ label: "Candidate refuted", shape: "warning", note });
    else marks.push({ label: "Candidate repeated", shape: "loop", note });
  }
  return marks;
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
      marks: marksOf(iteration),
      details: detailsOf(iteration, bestScore),
    };
    path.push(node);
    return node;
  });
  return { nodes, branches: [{ name: "backtracked", status: "withdrawn", dropped: true }] };
}
