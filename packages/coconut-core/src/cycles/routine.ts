import { areOpposites, compare, type Reading } from "@x/similarity";
import { PLAN } from "./progress.js";
import type { SeenThought } from "./seen-thought.js";

/** A step with no more keys than this names no subject of its own: "Rebuild", "Commit the change". */
const BARE_STEP = 3;
/** Trying out the latest edit, however it is put. */
const TRIES_OUT = /\b(?:re-?)?(?:run|ran\b|test|build|compil)|\b(?:the|my) (?:fix|change|edit|patch)|测试|テスト|тест/i;
/** A statement opens with its subject, as an article shows, or has a verb after it: "… is stale", "Redis evicts keys". */
const SUBJECT = /^(?:(?:maybe|I think) )?(?:the|our|this|all|el|l[aoe]s?|il|[oa]s?|der|die|das) |^it \w+ be /i;
const VERB = /\b(?:is|are|was|were|has|have)(?:n't)?\b|^(?!it )\w+ \w+[^s\W]s (?!again)\w/i;
const UNDOES = /\b(?:revert|undo|roll(?:ing)? (?:\w+ )?back|(?:put|change|switch|set|go) (?:\w+ )?back)/i;
const POINTS_BACK = /\b(?:its?|this|them|their|that one|next)\b|^that\b/i;

/** Whether honest work says this again and again. A statement never is, but for how a run went: "It still hangs". */
export function isRoutine({ text, keys, tokens, language, isShort }: Reading): boolean {
  if (!isShort) return false;
  const hasSubject = SUBJECT.test(text);
  // "The timeout should be longer" is no plan, but a later clause can be.
  const isPlan = PLAN.test(hasSubject ? text.replace(/^[^.,;]*/, "") : text);
  const isStatement = keys.size > 1 && !isPlan && (hasSubject || (language === "en" && VERB.test(text)));
  const [isBare, triesOut] = [keys.size <= BARE_STEP, TRIES_OUT.test(text)];
  if (!isStatement) return isBare || triesOut;
  const tellsOutcome = tokens.some(({ word }) => areOpposites(word, "pass") || areOpposites(word, "fail"));
  const saysMore = hasSubject && keys.size === BARE_STEP && !tellsOutcome;
  return (isBare && triesOut && !saysMore) || /\bstill\b/i.test(text);
}

/** A line that points back ("Fix its imports") is about another thing once the thought before it names another item. */
export function isAboutNextItem(
  { text, isShort }: SeenThought,
  past: readonly SeenThought[],
  distance: number,
): boolean {
  const [then, now] = [past.at(-distance - 1), past.at(-1)];
  if (!then || !now || distance < 2 || !isShort || !POINTS_BACK.test(text)) return false;
  return [...now.keys].some((key) => then.keys.has(key));
}

/** Whether any of the latest `count` thoughts says something that none before it had said. */
export function newsAmong(past: readonly SeenThought[], count: number): boolean {
  const said = new Set(past.slice(0, past.length - count).map(({ form }) => form));
  return past.slice(past.length - count).some(({ form, warnings }) => form !== "" && warnings === 0 && !said.has(form));
}

/** Whether a step that was just taken again had been taken back in between: "Pin it", "Unpin it", "Pin it". */
export function redoesWhatWasUndone(past: readonly SeenThought[], distance: number): boolean {
  const [undoing, redone] = past.slice(-2);
  if (!undoing || !redone || distance < 3 || TRIES_OUT.test(redone.text)) return false;
  return (
    UNDOES.test(undoing.text) || compare(redone.text, undoing.text).conflicts.some(({ kind }) => kind === "direction")
  );
}

/** In a long text one changed word passes for a synonym. A third word in the same place shows a batch. */
export function isNextItem(thought: SeenThought, last: SeenThought, before: SeenThought | undefined): boolean {
  if (!before) return false;
  const three = [thought, last, before];
  const ownKeys = (one: SeenThought) =>
    [...one.keys].filter((key) => three.every((other) => other === one || !other.keys.has(key)));
  return three.every((one) => one.keys.size === thought.keys.size && ownKeys(one).length === 1);
}
