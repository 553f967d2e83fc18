import { MAX_RESULT_CHARACTERS, type ModelJob, type ModelResult } from "../types.js";
import type { Constraint } from "./model.js";
import type { Findings } from "./search.js";
import { plainValues, withoutNoise } from "./values.js";

const NOT_COUNTED = "There may be others. To count them, use whole numbers only, with no /.";

export const NOTHING_YET: ModelResult = {
  status: "timeout",
  solutions: [],
  message: "No solution was found in time, and none was ruled out.",
};

function noted(result: ModelResult, ...notes: (string | false | undefined)[]): ModelResult {
  const message = notes.filter(Boolean).join(" ");
  return message ? { ...result, message } : result;
}

/** What a search that has not ruled out every solution amounts to. */
export function resultOf(findings: Findings, job: ModelJob): ModelResult {
  const { checked, objective, seen, isComplete, doubt, warning, traits } = findings;
  const needsRanges = traits.hasUnboundedIntegers && !isComplete && "Give every variable a range.";
  if (checked.length === 0) return noted(NOTHING_YET, NOTHING_YET.message, needsRanges);

  let characters = 0;
  const solutions = checked.map(plainValues).filter((values) => {
    characters += JSON.stringify(values).length;
    return characters <= MAX_RESULT_CHARACTERS;
  });
  const isCut =
    characters > MAX_RESULT_CHARACTERS &&
    `Solutions past ${MAX_RESULT_CHARACTERS} characters are left out. Mark large variables ::no_output.`;
  const result = (rest: Omit<ModelResult, "solutions">, note?: string | false) => {
    const { status, ...figures } = rest;
    const plain = { status, solutions, ...figures };
    return noted(traits.hasFloats ? withoutNoise(plain) : plain, note, warning, isCut);
  };

  if (objective !== undefined) {
    if (!isComplete) return result({ status: "timeout", objective }, "The best so far, not proved optimal.");
    return result({ status: doubt ? "solved" : "optimal", objective }, doubt && `Not proved optimal. ${doubt}`);
  }
  const solved = (note: string) => result({ status: "solved" }, job.countLimit > 0 && note);
  if (traits.hasFloats) return solved(NOT_COUNTED);
  if (doubt) return solved(`There may be others. ${doubt}`);
  if (isComplete && seen.size <= Math.max(1, job.countLimit)) return result({ status: "solved", count: seen.size });
  if (seen.size > job.countLimit) return solved(`There are more than ${job.countLimit} solutions.`);
  return solved(needsRanges ? `There may be others. ${needsRanges}` : "Counting ran out of time.");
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
