import { MAX_RESULT_CHARACTERS, type ModelResult } from "../protocol.js";
import type { Constraint } from "./model.js";
import type { Findings } from "./search.js";

const NOT_COUNTED = "There may be others. To count them, use whole numbers only, with no /.";
const CUT = `Solutions past ${MAX_RESULT_CHARACTERS} characters are left out. Mark large variables ::no_output.`;
const NONE_IN_TIME = "No solution was found in time, and none was ruled out.";
/** A range in a set is spelled out up to this length. */
const LONGEST_RANGE = 100;

export const NOTHING_YET: ModelResult = { status: "timeout", solutions: [], message: NONE_IN_TIME };

function noted(result: ModelResult, ...notes: (string | false | undefined)[]): ModelResult {
  const message = notes.filter(Boolean).join(" ");
  return message ? { ...result, message } : result;
}

/** Takes off the wrappers of MiniZinc's JSON: an enum's member is its name, and a set is a list. */
function unwrapped(key: string, value: unknown): unknown {
  if (key === "" || typeof value !== "object" || value === null || Object.keys(value).length !== 1) return value;
  if ("e" in value && typeof value.e === "string") return value.e;
  return "set" in value && Array.isArray(value.set) ? value.set.flatMap(membersOf) : value;
}

function membersOf(member: unknown): unknown {
  if (!Array.isArray(member)) return member;
  const [low, high] = member;
  const isShort = Number.isInteger(low) && Number.isInteger(high) && high - low < LONGEST_RANGE;
  return isShort ? Array.from({ length: high - low + 1 }, (_, i) => low + i) : `${low.e ?? low}..${high.e ?? high}`;
}

/** What a search that has not ruled out every solution amounts to. */
export function resultOf(findings: Findings, countLimit: number): ModelResult {
  const { checked, objective, seen, isComplete, doubt, warning, traits } = findings;
  const needsRanges = traits.hasUnboundedIntegers && !isComplete && "Give every variable a range.";
  if (checked.length === 0) return noted(NOTHING_YET, NONE_IN_TIME, needsRanges);

  let characters = 0;
  const solutions = checked.flatMap((values) => {
    const json = JSON.stringify(values, unwrapped);
    characters += json.length;
    return characters <= MAX_RESULT_CHARACTERS ? [JSON.parse(json)] : [];
  });
  // HiGHS's reals carry noise in their last digits: 2.9999999996 for 3.
  const withoutNoise = (_: string, part: unknown) => (typeof part === "number" ? Number(part.toFixed(7)) : part);
  function result(status: ModelResult["status"], figures: Partial<ModelResult>, note?: string | false): ModelResult {
    const whole = noted({ status, solutions, ...figures }, note, warning, solutions.length < checked.length && CUT);
    return traits.hasFloats ? JSON.parse(JSON.stringify(whole, withoutNoise)) : whole;
  }

  if (objective !== undefined) {
    if (!isComplete) return result("timeout", { objective }, "The best so far, not proved optimal.");
    return doubt ? result("solved", { objective }, `Not proved optimal. ${doubt}`) : result("optimal", { objective });
  }
  const uncounted = (note: string) => result("solved", {}, countLimit > 0 && note);
  if (traits.hasFloats) return uncounted(NOT_COUNTED);
  if (doubt) return uncounted(`There may be others. ${doubt}`);
  if (isComplete && seen.size <= Math.max(1, countLimit)) return result("solved", { count: seen.size });
  if (seen.size > countLimit) return uncounted(`There are more than ${countLimit} solutions.`);
  return uncounted(needsRanges ? `There may be others. ${needsRanges}` : "Counting ran out of time.");
}

export function unsatisfiable(constraints: readonly Constraint[], isMinimal: boolean, warning?: string): ModelResult {
  const conflict = constraints.map(({ text }) => text.replace(/[^\S\n]*\n\s*/g, "\n"));
  const fits = JSON.stringify(conflict).length <= MAX_RESULT_CHARACTERS;
  return noted(
    { status: "unsatisfiable", solutions: [], ...(fits && { conflict }) },
    warning,
    conflict.length === 0 && "The declarations alone cannot hold: check their ranges.",
    !isMinimal && "The conflict may hold constraints that it does not need.",
  );
}
