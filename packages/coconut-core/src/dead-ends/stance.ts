import { type Clause, readClauses } from "./clauses.js";
import type { Step } from "./step.js";

/** Steps taken from one dead end. More are seldom attempts, and each is a chance of a wrong reminder. */
const MOST_ATTEMPTS = 4;

const hasObject = ({ step }: Clause): boolean => step.phrases.length > 0;
const isSetback = (clause: Clause): boolean => clause.hasFailed || clause.isDenied;

/** The steps that a thought puts forward, and not those that it reports, rules out or describes. */
export function proposals(thought: string): Step[] {
  const clauses = readClauses(thought);
  return clauses
    .filter(
      (clause, at) => hasObject(clause) && isProposal(clause) && !isTakenBack(clause, clauses.slice(at + 1, at + 3)),
    )
    .map(({ step }) => step);
}

function isProposal(clause: Clause): boolean {
  if (isSetback(clause) || clause.isPast) return false;
  return clause.isIntended || (clause.isImperative && !clause.isStatement && !clause.isReason);
}

/** "I could raise the limit, but that failed before." */
function isTakenBack({ sentence }: Clause, following: Clause[]): boolean {
  const verdict = following.find((clause) => hasObject(clause) || isSetback(clause) || clause.isPast);
  if (!verdict || hasObject(verdict) || verdict.sentence > sentence + 1) return false;
  return verdict.hasFailed || verdict.isPast;
}

/** The steps that a dead end says were tried, without its results, its reasons and what it suggests instead. */
export function attempts(deadEnd: string): Step[] {
  const clauses = readClauses(deadEnd);
  const named = clauses.filter((clause) => hasObject(clause) && !clause.isReason);
  const tried: Clause[] = [];
  let isOver = false;
  for (const clause of clauses) {
    const isDone = clause.isPast || clause.hasFailed;
    if (named.includes(clause) && isAttempt(clause) && (!isOver || (isDone && clause.step.verb))) tried.push(clause);
    isOver ||= tried.length > 0 && (isSetback(clause) || clause.isStatement);
  }
  return (tried.length > 0 ? tried : named.slice(0, 1)).slice(0, MOST_ATTEMPTS).map(({ step }) => step);
}

function isAttempt(clause: Clause): boolean {
  if (clause.step.actions.includes("inspect")) return clause.hasFailed;
  return (
    clause.step.verb !== undefined ||
    clause.isIntended ||
    (clause.isImperative && !clause.isStatement) ||
    clause.hasFailed
  );
}
