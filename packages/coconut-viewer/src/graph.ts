import type { BranchView, ChainView, ThoughtView } from "@x/coconut-core";
import type { Branch, Graph, GraphNode, Mark } from "@x/renderers";
import { buttonFor, thoughtPath } from "./paths.js";
import { answerText } from "./wording.js";

type Reminder = NonNullable<ThoughtView["recalled"]>[number];

const ids = (...values: (number | undefined)[]): string[] => values.flatMap((id) => id?.toString() ?? []);

/** On the `live` site, it also has buttons and links to other chains. */
export function chainGraph(chain: ChainView, live = false): Graph {
  const byId = new Map<number | undefined, ThoughtView>(chain.thoughts.map((thought) => [thought.id, thought]));
  const concluding = byId.get(chain.conclusion?.thoughtId);

  /** A cycle names thoughts by number, and a number means its latest use in the thought's ancestry. */
  function repeatedIds({ cycle, parents }: ThoughtView): string[] {
    const wanted = new Set(cycle?.repeats);
    const found: number[] = [];
    for (let above = byId.get(parents[0]); above && wanted.size > 0; above = byId.get(above.parents[0])) {
      if (wanted.delete(above.number)) found.push(above.id);
    }
    return ids(...found.reverse());
  }

  function reminderMark({ chainId, thoughtId, thoughtNumber, thought: quote, id, retracted }: Reminder): Mark {
    const note = `of the ${retracted ? "since retracted " : ""}dead end in`;
    // With no quote, its chain has been deleted.
    const mark = { label: "Reminded", note, quote, button: live && quote ? buttonFor(id, retracted) : undefined };
    if (chainId === chain.chainId && thoughtId !== undefined) return { ...mark, targets: ids(thoughtId) };
    const label = `thought ${thoughtNumber} of chain ${chainId}`;
    if (live && quote) return { ...mark, link: { label, path: thoughtPath(chainId, thoughtId) } };
    return { ...mark, note: `${note} ${label}` };
  }

  /** The most important first, since the first gives the node its shape. */
  function* marksOf(thought: ThoughtView): Generator<Mark> {
    const { cycle, question, answer, revisedBy, retracted, deadEnd, falseClaims = [], recalled = [] } = thought;
    const isNote = retracted || deadEnd || thought === concluding;
    const button = live && isNote ? buttonFor(`${chain.chainId}-${thought.id}`, retracted) : undefined;
    if (retracted) {
      const note = revisedBy ? "by" : `as a ${deadEnd ? "dead end" : "conclusion"}`;
      yield { label: "Retracted", shape: "slash", note, targets: ids(revisedBy), button };
    } else if (thought === concluding) yield { label: "Conclusion", shape: "check", button };
    else if (deadEnd) yield { label: "Dead end", shape: "cross", button };
    for (const { claim, actual } of falseClaims) {
      yield { label: "False claim", shape: "warning", note: `that ${claim} (it is ${actual})` };
    }
    if (cycle) {
      const targets = repeatedIds(thought);
      yield { label: "Cycle", shape: "loop", note: `(${cycle.kind})${targets.length > 0 ? " of" : ""}`, targets };
    }
    if (revisedBy && !retracted) yield { label: "Superseded", shape: "slash", note: "by", targets: ids(revisedBy) };
    if (thought.stale) yield { label: "Stale", shape: "dashed", note: "since a premise was withdrawn" };
    if (thought.isRevision) {
      const targets = ids(thought.revises);
      yield { label: "Revision", shape: "diamond", note: targets.length > 0 ? "of" : undefined, targets };
    }
    if (thought.merges) yield { label: "Merge", shape: "merge", note: `of ${thought.merges}` };
    if (question) {
      yield { label: "Question", shape: "question", note: question.options && `(${question.options.join(" / ")})` };
      yield answer === undefined ? { label: "Unanswered" } : { label: "Answer:", note: answerText(answer) };
    }
    if (thought.dependsOn?.length) yield { label: "Rests on", targets: ids(...thought.dependsOn) };
    if (thought.problemStatus) yield { label: "Status:", note: thought.problemStatus };
    yield* recalled.map(reminderMark);
  }

  const nodeOf = (thought: ThoughtView): GraphNode => ({
    id: String(thought.id),
    label: String(thought.number),
    text: thought.text,
    branch: thought.branchId,
    parents: ids(...thought.parents),
    marks: [...marksOf(thought)],
    facts: thought.score === undefined ? [] : [`score ${thought.score}`],
  });

  function branchOf({ branchId, status, reason, mergedInto, retracted, deadEndId }: BranchView): Branch {
    const ending = mergedInto ? `merged into ${mergedInto}` : `${status}${retracted ? ", dead end retracted" : ""}`;
    return {
      name: branchId,
      status: branchId === concluding?.branchId && status === "open" ? "concluded" : ending,
      note: reason,
      dropped: status === "abandoned",
      button: live && deadEndId ? buttonFor(deadEndId, retracted) : undefined,
    };
  }

  return { nodes: chain.thoughts.map(nodeOf), branches: chain.branches.map(branchOf) };
}
