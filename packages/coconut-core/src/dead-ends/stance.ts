import { type Clause, readClauses } from "./clauses.js";
import { type Step, termsOf } from "./step.js";
import { isBlame } from "./verbs.js";

/** Steps taken from one dead end. More are seldom attempts, and each is a chance of a wrong reminder. */
const MOST_ATTEMPTS = 4;

/** Steps taken from one thought, which bounds the look-up. A real thought of 340 characters has a few. */
const MOST_PROPOSALS = 100;

const hasObject = ({ step }: Clause): boolean => step.phrases.length > 0;
const hasVerb = ({ step }: Clause): boolean => step.verb !== undefined || step.hasUnlistedVerb;
const isSetback = (clause: Clause): boolean => clause.hasFailed || clause.isDenied;

/** The steps that a thought puts forward, and not those that it reports, rules out or describes. */
export function proposals(thought: string): Step[] {
  const clauses = readClauses(thought);
  const proposed = clauses.filter(
    (clause, at) => hasObject(clause) && isProposal(clause) && !isTakenBack(clause, clauses.slice(at + 1, at + 3)),
  );
  const distinct = new Map(proposed.sort((a, b) => weight(b) - weight(a)).map(({ step }) => [gist(step), step]));
  return [...distinct.values()].slice(0, MOST_PROPOSALS);
}

/** Announced changes come first, and mere looking last. */
const weight = (clause: Clause): number =>
  clause.step.actions.includes("inspect") ? 0 : 1 + Number(clause.isIntended) + Number(hasVerb(clause));

const gist = ({ actions, phrases, source, amount }: Step): string =>
  `${actions} ${termsOf(phrases).map(({ stem }) => stem)} ${source.map(({ stem }) => stem)} ${amount}`;

function isProposal(clause: Clause): boolean {
  if (isSetback(clause) || clause.isPast || clause.isGoal) return false;
  if (clause.isIntended || isBlame(clause.step.actions)) return true;
  // With no verb to go by, one word is a heading or a scrap of code, and two may be an order: "pin numpy".
  const isOrder = clause.isImperative && (hasVerb(clause) || termsOf(clause.step.phrases).length > 1);
  return isOrder && !clause.isStatement && !clause.isReason;
}

/** "I could raise the limit, but that failed before." */
function isTakenBack({ sentence }: Clause, following: Clause[]): boolean {
  const verdict = following.find((clause) => hasObject(clause) || isSetback(clause) || clause.isPast);
  if (!verdict || hasObject(verdict) || verdict.sentence > sentence + 1) return false;
  return verdict.hasFailed || verdict.isPast;
}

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
