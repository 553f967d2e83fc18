import type { BranchView, ChainView, OptionView, ThoughtView } from "@x/coconut-core";
import { type Block, heading, list, paragraph, quotes, renderDocument, type Span, type Text } from "@x/renderers";
import { answerText, conclusionTitle, factsOf, splitTitle } from "./wording.js";

const listOf = (items: Text[]): Block[] => (items.length > 0 ? [list(items)] : []);

const section = (title: string, blocks: Block[]): Block[] => (blocks.length > 0 ? [heading(2, title), ...blocks] : []);

const point = (label: string, text: string): Span[] => [{ strong: `${label}:` }, ` ${text}`];

/** A text of several lines is quoted, which keeps its layout. */
const labelled = (label: string, text: string): Block[] =>
  /[\r\n]/.test(text) ? [paragraph({ strong: label }), ...quotes(text)] : [paragraph({ strong: label }, ` ${text}`)];

/** What a reader must know before believing a thought. */
function standingOf({ deadEnd, retracted, revisedBy, stale, isRevision, cycle }: ThoughtView): string | undefined {
  if (deadEnd) return retracted ? "Retracted dead end" : "Dead end";
  if (retracted) return "Retracted conclusion";
  if (revisedBy !== undefined) return "Later corrected";
  if (stale) return "Rests on something withdrawn";
  if (isRevision) return "Correction";
  return cycle && "Going in circles";
}

function notesOn({ falseClaims = [], question, answer }: ThoughtView): Text[] {
  const choices = question?.options ? ` (asked: ${question.options.join(" / ")})` : "";
  return [
    ...falseClaims.map(({ claim, actual }) => point("False claim", `${claim} (it is ${actual})`)),
    ...(question ? [point("Answer", (answer === undefined ? "none was given" : answerText(answer)) + choices)] : []),
  ];
}

/** Thoughts in order. One that says nothing that is not in `said`, or earlier among them, is left out. */
function thoughtBlocks(thoughts: readonly ThoughtView[], said: readonly (string | undefined)[]): Block[] {
  const seen = new Set(said.map((text) => text?.trim()));
  return thoughts.flatMap((thought) => {
    const { text, number, question } = thought;
    if (seen.has(text.trim()) && !question) return [];
    seen.add(text.trim());
    const standing = standingOf(thought);
    return [...labelled(`${number}.${standing ? ` ${standing}:` : ""}`, text), ...listOf(notesOn(thought))];
  });
}

function verdictOn({ outcome }: OptionView, { reason, retracted }: Partial<BranchView> = {}): Block[] {
  if (outcome === "left open") return [paragraph("The chain concluded elsewhere, without ruling this out.")];
  if (outcome !== "rejected") return reason ? labelled("Why it was kept:", reason) : [];
  return labelled(`Why it lost${retracted ? " (since retracted)" : ""}:`, reason ?? "No reason was recorded.");
}

/** The question, the conclusion, the options and why each lost. Every thought is whole, and in one place. */
export function renderRecord(chain: ChainView): string {
  const { thoughts, conclusion, options } = chain;
  const { title, rest } = splitTitle(chain.goal);
  const byId = new Map(thoughts.map((thought) => [thought.id, thought]));
  const branches = new Map(chain.branches.map((branch) => [branch.branchId, branch]));
  const said = [chain.goal, conclusion?.text];

  function optionBlocks(option: OptionView): Block[] {
    const branch = branches.get(option.branchId);
    const own = option.thoughtIds.flatMap((id) => byId.get(id) ?? []);
    const score = own.findLast((thought) => thought.score !== undefined)?.score;
    const scored = score === undefined ? "" : `, scored ${score} of 10`;
    const name = heading(3, { code: option.branchId }, ` (${option.outcome}${scored})`);
    return [name, ...verdictOn(option, branch), ...thoughtBlocks(own, [...said, branch?.reason])];
  }

  const [first, ...later] = thoughts;
  const inOptions = new Set(options.flatMap(({ thoughtIds }) => thoughtIds));
  const firstFork = chain.branches.reduce((id, { forkedFrom = id }) => Math.min(id, forkedFrom), Infinity);
  // A merge says its branch's reason again, or only that it happened.
  const isEcho = ({ merges, text, branchId }: ThoughtView) =>
    merges !== undefined && [branches.get(merges)?.reason, `Merged ${merges} into ${branchId}.`].includes(text);
  const trunk = later.filter((thought) => !inOptions.has(thought.id) && !isEcho(thought));
  const background = trunk.filter(({ id }) => options.length > 0 && id <= firstFork);

  const decision = conclusion && conclusion.text !== chain.goal ? quotes(conclusion.text) : [];
  const caveats = listOf(conclusion?.objections.map((objection) => point("Caveat", objection)) ?? []);
  const updatedAt = (conclusion && byId.get(conclusion.thoughtId)?.at) ?? chain.updatedAt;
  const facts = factsOf({ ...chain, updatedAt, thoughts: thoughts.length });
  const document = [
    heading(1, title),
    paragraph(...facts.flatMap((fact) => [" · ", fact]).slice(1)),
    ...quotes(rest),
    ...(first && standingOf(first) ? [paragraph({ strong: `${standingOf(first)}.` })] : []),
    ...listOf(first ? notesOn(first) : []),
    ...section(conclusionTitle(chain), [...decision, ...caveats]),
    ...section("Background", thoughtBlocks(background, said)),
    ...section("Options", options.flatMap(optionBlocks)),
    ...section("Reasoning", thoughtBlocks(trunk.slice(background.length), said)),
  ];
  return `${renderDocument(document, "markdown")}\n`;
}
