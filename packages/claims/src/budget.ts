/** Shared by a text's claims. A false rewrite costs about 300. */
const STEPS = 50_000;
/** What each piece of work brings of its own, so that plain sums are checked whatever came before them. */
const STEPS_PER_CHARACTER = 6;
/** Thrown to unwind an evaluation, so that no verdict rests on half of its checks. */
const SPENT = Symbol("spent");

/** Checking is synchronous, so one counter serves every caller. */
let stepsLeft = Number.POSITIVE_INFINITY;

export function spend(steps: number): void {
  stepsLeft -= steps;
  if (stepsLeft < 0) throw SPENT;
}

/**
 * Bounds the arithmetic that one text can cause, since a server checks it on the thread that all callers share.
 * The function that it makes runs a piece of work, and gives nothing if the budget ran out before its end.
 */
export function createBudget() {
  let saved = STEPS;
  return <Result>(characters: number, work: () => Result): Result | undefined => {
    stepsLeft = saved + STEPS_PER_CHARACTER * characters;
    try {
      return work();
    } catch (error) {
      if (error !== SPENT) throw error;
    } finally {
      saved = Math.max(0, stepsLeft);
      stepsLeft = Number.POSITIVE_INFINITY;
    }
  };
}
