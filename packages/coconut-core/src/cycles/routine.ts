import type { Reading } from "@x/similarity";
import { OPEN } from "./progress.js";
import type { Step } from "./step.js";

/** A step with no more keys than this names no subject of its own: "Rebuild", "Commit the change". */
const BARE_STEP = 3;
/** Trying out the latest edit, however it is put. */
const TRIES_OUT = /\b(?:re-?)?(?:run|ran\b|test|build|compil)|\b(?:the|my) (?:fix|change|edit|patch)|测试|テスト|тест/i;
/** A subject and its verb: "The proxy…", "… is stale", "Redis evicts keys". */
const STATES = /^(?:the|our|this|all)\b|\b(?:is|are|was|were|has|have)(?:n't)?\b|^(?!it )\w+ \w+[^s\W]s (?!again)\w/i;

/** Whether honest work says this again and again. A statement never is, but for how a run went: "The tests pass". */
export function isRoutine({ text, keys, isShort }: Reading): boolean {
  if (!isShort) return false;
  const isStatement = STATES.test(text) && !OPEN.test(text) && keys.size > 1;
  const [isBare, triesOut] = [keys.size <= BARE_STEP, TRIES_OUT.test(text)];
  return isStatement ? isBare && triesOut : isBare || triesOut;
}

/** Whether any of the latest `count` thoughts says something that none before it had said. */
export function newsAmong(steps: readonly Step[], count: number): boolean {
  const said = new Set(steps.slice(0, steps.length - count).map(({ form }) => form));
  return steps
    .slice(steps.length - count)
    .some(({ form, warnings }) => form !== "" && warnings === 0 && !said.has(form));
}

/** In a long text one changed word passes for a synonym. A third word in the same place shows a batch. */
export function isNextItem(step: Step, last: Step, before: Step | undefined): boolean {
  if (!before) return false;
  const three = [step, last, before];
  const ownKeys = (one: Step) =>
    [...one.keys].filter((key) => three.every((other) => other === one || !other.keys.has(key)));
  return three.every((one) => one.keys.size === step.keys.size && ownKeys(one).length === 1);
}
