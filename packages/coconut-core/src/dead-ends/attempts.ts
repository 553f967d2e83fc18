import { LRUCache } from "lru-cache";
import { type Clause, clausesOf, isContentWord } from "./clauses.js";

/** Steps taken from one dead end. More are seldom attempts, and each is a chance of a wrong reminder. */
const MOST_ATTEMPTS = 4;
/** Characters read at each end of a long text. What was tried is said first, or last with the verdict. */
const EDGE = 1_000;

/** Reading is most of the cost, and the same dead ends keep coming up. */
const remembered = new LRUCache<string, Clause[]>({
  maxSize: 100_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => clausesOf(text),
});

const clausesAtEdges = (text: string): Clause[] =>
  remembered.memo(text.length <= 2 * EDGE ? text : `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}`);

const isSpecific = ({ terms }: Clause) => terms.some(isContentWord);

const isProposal = (clause: Clause) =>
  (clause.mood === "intent" || clause.mood === "order") &&
  !clause.opening &&
  !clause.isNegative &&
  !clause.onlyLooks &&
  isSpecific(clause);

/** "I doubled the memory", "Raising it did not help". */
const isAct = (clause: Clause) =>
  isSpecific(clause) &&
  !clause.opening &&
  (clause.mood === "done" ||
    (clause.mood !== "intent" && (clause.actions.length > 0 || /ing$/.test(clause.verb?.written ?? ""))));

/** The steps that a report of failure says were tried, without its goal, its results and its advice. */
function reported(clauses: Clause[]): Clause[] {
  const first = clauses.find(isSpecific);
  if (!first) return [];
  // What opens a report is its attempt, unless it only sets the scene: "The build fails. I tried…".
  const isScene = first.opening !== undefined || first.mood === "intent" || first.onlyLooks;
  const lead = (isScene ? clauses.find((clause) => isAct(clause) && !clause.onlyLooks) : first) ?? first;
  const verdict = clauses.findIndex((clause, at) => clause.isNegative && at >= clauses.indexOf(lead));
  // After the verdict, only another verdict names an attempt: "Lowering it did not help either".
  const further = clauses.filter(
    (clause, at) =>
      clause !== lead &&
      isAct(clause) &&
      (clause.isNegative || (clause.mood === "done" && !clause.onlyLooks && at < verdict)),
  );
  return [lead, ...further];
}

/** What a dead end tried. With a `reason`, the thought was written before the attempt, and so is a plan. */
export function attemptsIn({ thought, reason }: { thought: string; reason?: string }): Clause[] {
  const clauses = clausesAtEdges(thought);
  const anything = clauses.filter(({ terms }) => terms.length > 0).slice(0, 1);
  const readings = [reason === undefined ? [] : clauses.filter(isProposal), reported(clauses), anything];
  return readings.find((found) => found.length > 0)?.slice(0, MOST_ATTEMPTS) ?? [];
}

/** "The worker ran out of memory", "Irrelevant, …": it gives no verdict on its subject, and names no code. */
const mayBeOutcome = ({ sentence, isNegative, terms, verb }: Clause) =>
  !isNegative &&
  (/^the /i.test(sentence) ? terms.every(({ weight }) => weight <= 1) : terms.every((word) => word === verb));

/** Whether a dead end leaves what was tried to the thought before it: "That made it worse. Reverted." */
export function lacksSubject(deadEnd: string, before: string): boolean {
  const clauses = clausesAtEdges(deadEnd);
  const first = clauses.find((clause) => clause.opening || isSpecific(clause));
  const hasSubject = first && isSpecific(first) && first.opening !== "pronoun" && first.opening !== "result";
  if (hasSubject && !(mayBeOutcome(first) && clausesAtEdges(before).some(isProposal))) return false;
  // "Reverted the patch" closes a report, and is not what it tried.
  const isUndoing = (clause: Clause) =>
    !clause.isNegative &&
    (clause.actions.includes("revert") || (clause.actions.includes("remove") && clause === clauses.at(-1)));
  return !clauses.some((clause) => isAct(clause) && !isUndoing(clause));
}

/** The sentences of a plan that put a step forward, or all of it if none does. */
export function proposalIn(plan: string): string {
  const proposing = new Set(
    clausesAtEdges(plan)
      .filter(isProposal)
      .map(({ sentence }) => sentence),
  );
  return proposing.size > 0 ? [...proposing].join(" ") : plan;
}

const STATES_A_NEED = /\b(?:need|requir|must\b|ha(?:ve|s|ving) to\b)/i;

/** Whether a step is a new idea, and not a detail or a cost of the plan: "Kafka needs three brokers" is a cost. */
function departsFrom(plan: Clause[], { terms, actions, mood, sentence }: Clause): boolean {
  const planned = new Set(plan.flatMap((clause) => clause.terms.filter(isContentWord).map(({ key }) => key)));
  const isDetail = terms.some(({ key }) => planned.has(key)) || STATES_A_NEED.test(sentence);
  return plan.length === 0 || (!isDetail && (actions.length > 0 || mood === "intent"));
}

/** What an abandoned branch is remembered for: its first thought, unless the reason speaks more of a later idea. */
export function blamedStep(first: string, later: string[], reason: string): string {
  if (later.length === 0) return first;
  const blamed = new Set(clausesAtEdges(reason).flatMap(({ context }) => context.map(({ key }) => key)));
  const blame = (...clauses: Clause[]) =>
    new Set(
      clauses.flatMap(({ terms }) => terms.flatMap(({ key, weight }) => (weight >= 1 && blamed.has(key) ? key : []))),
    ).size;
  let worst = { text: first, blame: blame(...clausesAtEdges(first)) };
  const plan = clausesAtEdges(first).filter(isProposal);
  for (const clause of later.flatMap(clausesAtEdges).filter(isProposal)) {
    if (departsFrom(plan, clause) && blame(clause) > worst.blame)
      worst = { text: clause.sentence, blame: blame(clause) };
  }
  return worst.text;
}
