import type { ChainSummary, Note, SearchResult } from "@x/coconut-core";
import { countOf, paragraph, quotes, type Shape } from "@x/renderers";
import { type Link, titleOf } from "@x/renderers/page";
import { actionsOn, pathTo, thoughtPath } from "../paths.js";
import { attentionWords, caveatBlocks, factsOf, splitTitle } from "../wording.js";

export interface Lesson {
  id: string;
  text: string;
  /** How often it was seen. */
  times: number;
  /** ISO 8601. */
  lastSeen: string;
  retracted?: boolean;
}

const ATTENTION_SHAPES = { question: "question", stuck: "warning", loop: "loop" } as const;

/** The first that a search result has is its mark. */
const RESULT_MARKS = [
  ["retracted", "Retracted", "slash"],
  ["superseded", "Superseded", "slash"],
  ["deadEnd", "Dead end", "cross"],
  ["decision", "Decision", "check"],
] as const satisfies [keyof SearchResult, string, Shape][];

const placeOf = (thoughtNumber: number, branchId: string): string =>
  `thought ${thoughtNumber}${branchId === "main" ? "" : ` on ${branchId}`}`;

/** A first thought is its chain's goal. */
const goalFacts = (thoughtId?: number, goal?: string): string[] => (goal && thoughtId !== 1 ? [`in “${goal}”`] : []);

export function chainLink(chain: ChainSummary): Link {
  const { chainId, goal, status, attention, problemStatus } = chain;
  const link = { id: chainId, path: thoughtPath(chainId), title: titleOf(goal), facts: factsOf(chain) };
  const statusLine = problemStatus && attention?.kind !== "stuck" ? [paragraph(`Status: ${problemStatus}`)] : [];
  if (!attention) return { ...link, shape: status === "concluded" ? "check" : "dashed", details: statusLine };
  const [title, text] = attentionWords(attention);
  const reason = paragraph({ strong: title }, ` ${text}`);
  return { ...link, shape: ATTENTION_SHAPES[attention.kind], details: [reason, ...statusLine], urgent: true };
}

export function noteLink(note: Note): Link {
  const { id, chainId, thoughtId, at, retracted } = note;
  const link = { id, path: thoughtPath(chainId, thoughtId), struck: retracted, actions: actionsOn(id) };
  const { title, rest } = splitTitle("conclusion" in note ? note.conclusion : note.thought);
  const goal = goalFacts(thoughtId, note.goal);
  if ("conclusion" in note) {
    const details = [...quotes(rest), ...caveatBlocks(note.caveats)];
    return { ...link, title, shape: "check", details, facts: [...goal, { time: at }, { code: id }] };
  }
  const place = note.abandoned ? `abandoned branch ${note.branchId}` : placeOf(note.thoughtNumber, note.branchId);
  const details = [rest, note.reason ?? ""].flatMap(quotes);
  return { ...link, title, shape: "cross", details, facts: [...goal, { time: at }, place, { code: id }] };
}

export const lessonLink = ({ id, text, times, lastSeen, retracted }: Lesson): Link => ({
  id,
  path: pathTo({ view: "lessons" }),
  title: text,
  shape: "diamond",
  facts: [`seen ${countOf(times, "time")}`, { time: lastSeen }, { code: id }],
  struck: retracted,
  actions: actionsOn(id),
});

export function resultLink(result: SearchResult, query: string): Link {
  const { id, chainId, thoughtId, thoughtNumber, branchId, at = result.date } = result;
  const [, mark, shape] = RESULT_MARKS.find(([field]) => result[field]) ?? [];
  const place = placeOf(thoughtNumber, branchId);
  return {
    id: id ?? `${chainId}-${thoughtId ?? at}`,
    path: thoughtPath(chainId, thoughtId, query),
    title: result.thought,
    shape,
    details: caveatBlocks(result.caveats),
    facts: [...(mark ? [mark] : []), ...goalFacts(thoughtId, result.goal), { time: at }, place],
    struck: result.retracted ?? result.superseded,
    actions: id ? actionsOn(id) : undefined,
  };
}
