import type { ChainView, ThoughtView } from "@x/coconut-core";
import {
  type Block,
  clip,
  type GraphNode,
  heading,
  list,
  oneLine,
  paragraph,
  quote,
  renderDocument,
  type Span,
  type Text,
} from "@x/renderers";
import { chainGraph } from "./graph.js";
import { type Option, optionsOf } from "./options.js";
import { answerText, factsOf } from "./wording.js";

/** The summary quotes a paragraph at most. Every thought stands whole at the end. */
const EXCERPT_LIMIT = 500;

const excerpt = (text: string): string => clip(oneLine(text), EXCERPT_LIMIT);

const section = (title: string, blocks: Block[]): Block[] => (blocks.length > 0 ? [heading(2, title), ...blocks] : []);

const listOf = (items: Text[]): Block[] => (items.length > 0 ? [list(items)] : []);

const point = (label: string, text: string): Span[] => [{ strong: `${label}:` }, ` ${text}`];

const placeOf = ({ number, branchId }: ThoughtView): string =>
  `thought ${number}${branchId === "main" ? "" : ` on ${branchId}`}`;

const cite = (thought: ThoughtView): string => `${excerpt(thought.text)} (${placeOf(thought)})`;

function conclusionBlocks({ conclusion, thoughts }: ChainView): Block[] {
  if (!conclusion) {
    const latest = thoughts.at(-1);
    return [paragraph("None yet.", latest ? ` Latest: ${cite(latest)}` : "")];
  }
  return [quote(conclusion.text), ...listOf(conclusion.objections.map((objection) => point("Caveat", objection)))];
}

function optionBlocks({ branch, outcome, thoughts }: Option, conclusionId: number | undefined): Block[] {
  const [proposal, ...later] = thoughts;
  // The last word on it that still stands, since a loop or a withdrawn thought says nothing of why it won or lost.
  const finding = later.findLast(
    ({ id, cycle, stale, revisedBy }) => id !== conclusionId && !cycle && !stale && revisedBy === undefined,
  );
  const score = thoughts.findLast((thought) => thought.score !== undefined)?.score;
  const points = [
    proposal && point("Idea", excerpt(proposal.text)),
    finding && point("Finding", excerpt(finding.text)),
    outcome === "rejected" && point("Why it lost", branch.reason ?? "No reason was recorded."),
    outcome === "left open" && point("Why it lost", "The chain concluded elsewhere, without ruling this out."),
    outcome !== "rejected" && branch.reason !== undefined && point("Why it was kept", branch.reason),
    score !== undefined && point("Last score", `${score} of 10`),
  ];
  return [heading(3, { code: branch.branchId }, ` (${outcome})`), list(points.flatMap((item) => (item ? [item] : [])))];
}

function corrections(thoughts: readonly ThoughtView[]): Text[] {
  const byId = new Map<number | undefined, ThoughtView>(thoughts.map((thought) => [thought.id, thought]));
  return thoughts.flatMap((thought): Text[] => {
    const revision = byId.get(thought.revisedBy);
    if (revision) return [[...point("Was", `${cite(thought)}\n`), ...point("Now", cite(revision))]];
    return (thought.falseClaims ?? []).map(({ claim, actual }) =>
      point("False claim", `${claim}, in ${placeOf(thought)}. It is ${actual}.`),
    );
  });
}

function transcript(nodes: readonly GraphNode[]): Block[] {
  const labels = new Map(nodes.map(({ id, label }) => [id, label]));
  return nodes.flatMap(({ label, branch, text, marks = [], facts = [] }) => {
    const remarks = marks.map((mark) => {
      const targets = mark.targets?.map((id) => labels.get(id)).join(", ");
      return [mark.label, mark.note && oneLine(mark.note), targets].filter(Boolean).join(" ");
    });
    const where: Span[] = branch === "main" ? [] : [" on ", { code: branch }];
    const notes = [...facts, ...remarks].map((remark) => ` · ${remark}`);
    return [paragraph({ strong: `Thought ${label}` }, ...where, ...notes), quote(text)];
  });
}

/** The question, the conclusion, the options and why each lost, and then every thought. */
export function renderRecord(chain: ChainView): string {
  const { thoughts, conclusion } = chain;
  const deadEnds = thoughts.filter(({ deadEnd, revisedBy }) => deadEnd && revisedBy === undefined);
  const answers = thoughts.flatMap(({ text, answer }) =>
    answer === undefined ? [] : [[`${excerpt(text)}\n`, ...point("Answer", answerText(answer))]],
  );
  const options = optionsOf(chain).flatMap((option) => optionBlocks(option, conclusion?.thoughtId));
  const document = [
    heading(1, "Decision record"),
    paragraph(factsOf({ ...chain, thoughts: thoughts.length }).join(" · ")),
    ...section("Question", [quote(chain.goal)]),
    ...section("Conclusion", conclusionBlocks(chain)),
    ...section("Options", options),
    ...section("Dead ends", listOf(deadEnds.map(cite))),
    ...section("Corrections", listOf(corrections(thoughts))),
    ...section("Asked along the way", listOf(answers)),
    ...section("Every thought", transcript(chainGraph(chain).nodes)),
  ];
  return `${renderDocument(document, "markdown")}\n`;
}
