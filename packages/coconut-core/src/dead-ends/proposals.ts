import { type Clause, hasObject, hasVerb, isSetback, readClauses } from "./clauses.js";
import { type Step, termsOf } from "./step.js";
import { isBlame } from "./verbs.js";

/** Steps taken from one thought, which bounds the look-up. A real thought of 340 characters has a few. */
const MOST_PROPOSALS = 100;

/**
 * Ways to put a step forward that the clause reader would misread, each with a plain form that it reads right.
 * They are not in the word lists, because a change there would change the keys under which dead ends are stored.
 */
const PLAIN_FORMS: [RegExp, string][] = [
  // "The simplest fix is probably to ...", "A quick workaround: ..."
  [
    /\b(?:fix|workaround|solution|approach|alternative)(?::| (?:here )?(?:is|(?:w|c)ould be|might be)(?: \w+ly)? to\b)/gi,
    ". let's",
  ],
  [/\b(?:ask|tell) (?:the |our )?\w+ to\b/gi, ""],
  [/\b(roll|shut|switch|take|turn) (it|them|this|that) (back|down|off|on|out)\b/gi, "$1 $3 $2"],
  // This "try" announces nothing.
  [/\btry[/-](?=catch|except)/gi, ""],
  // "First", whose last letter alone is a negation.
  [/まず/g, ""],
];

/** The steps that a thought puts forward, and not those that it reports, rules out or describes. */
export function proposals(thought: string): Step[] {
  const clauses = readClauses(PLAIN_FORMS.reduce((text, [form, plain]) => text.replace(form, plain), thought));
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
