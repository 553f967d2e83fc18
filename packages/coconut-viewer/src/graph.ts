import type { BranchView, ChainView, ThoughtView } from "@x/coconut-core";
import type { Branch, Button, Graph, GraphNode, Mark } from "@x/renderers";
import { answerText } from "./wording.js";

/** What a page has when it is served, and an exported file lacks. */
export interface Site {
  /** The path of a thought in another chain. */
  pathOf(chainId: string, thoughtId?: number): string;
  /** Retracts a note, or restores it. */
  buttonFor(id: string, retracted?: boolean): Button;
}

const ids = (...values: (number | undefined)[]): string[] => values.flatMap((id) => id?.toString() ?? []);

/** A cycle names thoughts by number, and a number means its latest use in the thought's ancestry. */
function repeatedIds(thought: ThoughtView, byId: ReadonlyMap<number | undefined, ThoughtView>): string[] {
  const wanted = new Set(thought.cycle?.repeats);
  const found: number[] = [];
  for (let above = byId.get(thought.parents[0]); above && wanted.size > 0; above = byId.get(above.parents[0])) {
    if (wanted.delete(above.number)) found.push(above.id);
  }
  return ids(...found.reverse());
}

function reminders({ recalled = [] }: ThoughtView, chain: ChainView, site?: Site): Mark[] {
  return recalled.map(({ chainId, thoughtId, thoughtNumber, thought: quote, id, retracted }) => {
    const note = `of the ${retracted ? "since retracted " : ""}dead end in`;
    // With no quote, its chain has been deleted.
    const mark = { label: "Reminded", note, quote, button: quote ? site?.buttonFor(id, retracted) : undefined };
    if (chainId === chain.chainId && thoughtId !== undefined) return { ...mark, targets: ids(thoughtId) };
    const label = `thought ${thoughtNumber} of chain ${chainId}`;
    if (site && quote) return { ...mark, link: { label, path: site.pathOf(chainId, thoughtId) } };
    return { ...mark, note: `${mark.note} ${label}` };
  });
}

/** The most important first, since the first gives the node its shape. */
function marksOf(
  thought: ThoughtView,
  chain: ChainView,
  byId: ReadonlyMap<number | undefined, ThoughtView>,
  site?: Site,
): Mark[] {
  const { cycle, question, answer, revisedBy, retracted, deadEnd } = thought;
  const marks: Mark[] = [];
  const isConclusion = thought.id === chain.conclusion?.thoughtId;
  const isNote = deadEnd || isConclusion || retracted;
  const button = isNote ? site?.buttonFor(`${chain.chainId}-${thought.id}`, retracted) : undefined;
  if (retracted) {
    const note = revisedBy ? "by" : `as a ${deadEnd ? "dead end" : "conclusion"}`;
    marks.push({ label: "Retracted", shape: "slash", note, targets: ids(revisedBy), button });
  } else if (isConclusion) marks.push({ label: "Conclusion", shape: "check", button });
  else if (deadEnd) marks.push({ label: "Dead end", shape: "cross", button });
  for (const { claim, actual } of thought.falseClaims ?? []) {
    marks.push({ label: "False claim", shape: "warning", note: `that ${claim} (it is ${actual})` });
  }
  if (cycle) {
    const targets = repeatedIds(thought, byId);
    marks.push({ label: "Cycle", shape: "loop", note: `(${cycle.kind})${targets.length > 0 ? " of" : ""}`, targets });
  }
  if (revisedBy && !retracted) marks.push({ label: "Superseded", shape: "slash", note: "by", targets: ids(revisedBy) });
  if (thought.stale) marks.push({ label: "Stale", shape: "dashed", note: "since a premise was withdrawn" });
  if (thought.isRevision) {
    const targets = ids(thought.revises);
    marks.push({ label: "Revision", shape: "diamond", note: targets.length > 0 ? "of" : undefined, targets });
  }
  if (thought.merges) marks.push({ label: "Merge", shape: "merge", note: `of ${thought.merges}` });
  if (question) {
    marks.push({ label: "Question", shape: "question", note: question.options && `(${question.options.join(" / ")})` });
    marks.push(answer === undefined ? { label: "Unanswered" } : { label: "Answer:", note: answerText(answer) });
  }
  if (thought.dependsOn?.length) marks.push({ label: "Rests on", targets: ids(...thought.dependsOn) });
  if (thought.problemStatus) marks.push({ label: "Status:", note: thought.problemStatus });
  return marks;
}

function branchOf(branch: BranchView, concludedOn: string | undefined, site?: Site): Branch {
  const { branchId, status, reason, mergedInto, retracted, deadEndId } = branch;
  const ending = mergedInto ? `merged into ${mergedInto}` : `${status}${retracted ? ", dead end retracted" : ""}`;
  return {
    name: branchId,
    status: branchId === concludedOn && status === "open" ? "concluded" : ending,
    note: reason,
    dropped: status === "abandoned",
    button: deadEndId ? site?.buttonFor(deadEndId, retracted) : undefined,
  };
}

export function chainGraph(chain: ChainView, site?: Site): Graph {
  const byId = new Map<number | undefined, ThoughtView>(chain.thoughts.map((thought) => [thought.id, thought]));
  const nodes = chain.thoughts.map(
    (thought): GraphNode => ({
      id: String(thought.id),
      label: String(thought.number),
      text: thought.text,
      branch: thought.branchId,
      parents: ids(...thought.parents),
      marks: [...marksOf(thought, chain, byId, site), ...reminders(thought, chain, site)],
      facts: thought.score === undefined ? [] : [`score ${thought.score}`],
    }),
  );
  const concludedOn = byId.get(chain.conclusion?.thoughtId)?.branchId;
  return { nodes, branches: chain.branches.map((branch) => branchOf(branch, concludedOn, site)) };
}
