import type { Candidate, Iteration, SessionView } from "@x/booster-core";
import { type Block, type Graph, type GraphNode, type Mark, paragraph, type Text, table } from "@x/renderers";

const SCORE_COLUMNS = ["Candidate", "Total", "Rules", "Novelty", "Consistency", "Bits", "Cost", "VoI"];

const figure = (value: number): string => value.toFixed(2);

function candidateTable(candidates: readonly Candidate[], bestScore: number): Block {
  const rows = candidates.map(({ proposal, score }, index): Text[] => [
    [index === 0 ? { strong: "✓ Chosen" } : proposal.text, proposal.source === "model" ? "" : ` (${proposal.source})`],
    { meter: score.totalScore / bestScore, label: figure(score.totalScore) },
    ...[score.rulesScore, score.redundancyScore, score.consistencyScore, score.entropyBoost].map(figure),
    String(score.cost),
    figure(score.voi),
  ]);
  return table(SCORE_COLUMNS, rows);
}

function detailsOf({ chosen, candidates, beam }: Iteration, bestScore: number): Block[] {
  const { rationale, howToVerify } = chosen.proposal;
  const blocks: Block[] = [];
  if (rationale) blocks.push(paragraph({ strong: "Why" }, ` ${rationale}`));
  if (howToVerify) blocks.push(paragraph({ strong: "Check" }, ` ${howToVerify}`));
  blocks.push(candidateTable(candidates, bestScore));
  if (beam) {
    const rows = beam.map(({ steps, value }, index): Text[] => [
      [index === 0 ? { strong: "✓ Chosen" } : (steps[0] ?? ""), ...steps.slice(1).map((step) => ` → ${step}`)],
      figure(value),
    ]);
    blocks.push(table(["Beam look-ahead", "Value"], rows));
  }
  return blocks;
}

function marksOf({ chosen, rejected = [], stagnant }: Iteration): Mark[] {
  const marks: Mark[] = [];
  if (chosen.proposal.final) marks.push({ label: "Final step", shape: "check" });
  if (chosen.proposal.source === "heuristic")
    marks.push({ label: "Heuristic", shape: "dashed", note: "not from a model" });
  for (const { kind, text, reason } of rejected) {
    const note = `“${text}” ${reason}`;
    marks.push(
      kind === "refuted"
        ? { label: "Refuted candidate", shape: "warning", note }
        : { label: "Repeated candidate", shape: "loop", note },
    );
  }
  if (stagnant) marks.push({ label: "Stagnant", note: "the score did not improve" });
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
