import { type Clause, hasObject, hasVerb, isSetback, readClauses } from "./clauses.js";
import { type Step, termsOf } from "./step.js";

/** Steps taken from one dead end. More are seldom attempts, and each is a chance of a wrong reminder. */
const MOST_ATTEMPTS = 4;

/** The steps that a dead end says were tried, without its results, its reasons and what it suggests instead. */
export function attempts(deadEnd: string): Step[] {
  const clauses = readClauses(deadEnd).filter((clause) => !clause.isReason);
  const lastSetback = clauses.findLastIndex(isSetback);
  const tried: Clause[] = [];
  let isOver = false;
  for (const [at, clause] of clauses.entries()) {
    isOver ||= lastSetback >= 0 && at > lastSetback && clauses.slice(0, at).some(hasObject);
    if (hasObject(clause) && (isOver ? isFurtherAttempt(clause) : isAttempt(clause, tried.length === 0)))
      tried.push(clause);
    isOver ||= isSetback(clause) ? tried.length > 0 : clause.isStatement && tried.some(hasVerb);
  }
  // With no verb to go by, the dead end is its first subject: "SQLite cannot take the load".
  if (tried.length === 0)
    return clauses
      .filter(hasObject)
      .slice(0, 1)
      .map(({ step }) => step);
  const means = tried.filter((clause) => !namesGoal(clause));
  return (means.length > 0 ? means : tried).slice(0, MOST_ATTEMPTS).map(({ step }) => step);
}

/** What the attempt was for. The next attempt will name it too: "we must fix the race", "cut the latency". */
function namesGoal({ step, isGoal, hasFailed }: Clause): boolean {
  if (isGoal) return true;
  return !hasFailed && (step.actions.includes("repair") || termsOf(step.phrases).every((term) => term.isGeneral));
}

function isAttempt(clause: Clause, isFirst: boolean): boolean {
  if (clause.step.actions.includes("inspect")) return clause.hasFailed;
  if (hasVerb(clause) || clause.isIntended) return true;
  return isFirst && clause.isImperative && (clause.hasFailed || !clause.isStatement);
}

/** After the verdict, only another verdict names an attempt: "Lowering it did not help either". */
function isFurtherAttempt(clause: Clause): boolean {
  return (
    hasVerb(clause) &&
    !clause.step.actions.includes("inspect") &&
    (clause.hasFailed || (clause.isPast && !clause.isStatement))
  );
}
