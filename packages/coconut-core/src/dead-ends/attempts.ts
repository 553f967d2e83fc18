import { LRUCache } from "lru-cache";
import { type Clause, isContentWord, stepsOf } from "./steps.js";

/** Steps taken from one dead end. More are seldom attempts, and each is a chance of a wrong reminder. */
const MOST_ATTEMPTS = 4;
/** Characters read at each end of a long text. What was tried is said first, or last with the verdict. */
const EDGE = 1_000;

/** Reading is most of the cost, and the same dead ends keep coming up. */
const remembered = new LRUCache<string, Clause[]>({
  maxSize: 100_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => stepsOf(text),
});

const stepsAtEdges = (text: string): Clause[] =>
  remembered.memo(text.length <= 2 * EDGE ? text : `${text.slice(0, EDGE)}\n${text.slice(-EDGE)}`);

const isSpecific = ({ terms }: Clause) => terms.some(isContentWord);

const isProposal = (step: Clause) =>
  (step.mood === "intent" || step.mood === "order") &&
  !step.opening &&
  !step.isNegative &&
  !step.onlyLooks &&
  isSpecific(step);

/** "I doubled the memory", "Raising it did not help". */
const isAct = (step: Clause) =>
  isSpecific(step) &&
  !step.opening &&
  (step.mood === "done" ||
    (step.mood !== "intent" && (step.actions.length > 0 || /ing$/.test(step.verb?.written ?? ""))));

/** The steps that a report of failure says were tried, without its goal, its results and its advice. */
function reported(steps: Clause[]): Clause[] {
  const first = steps.find(isSpecific);
  if (!first) return [];
  // What opens a report is its attempt, unless it only sets the scene: "The build fails. I tried…".
  const isScene = first.opening !== undefined || first.mood === "intent" || first.onlyLooks;
  const lead = (isScene ? steps.find((step) => isAct(step) && !step.onlyLooks) : first) ?? first;
  const verdict = steps.findIndex((step, at) => step.isNegative && at >= steps.indexOf(lead));
  // After the verdict, only another verdict names an attempt: "Lowering it did not help either".
  const further = steps.filter(
    (step, at) =>
      step !== lead && isAct(step) && (step.isNegative || (step.mood === "done" && !step.onlyLooks && at < verdict)),
  );
  return [lead, ...further];
}

/** What a dead end tried. With `isPlan`, the text was written before the attempt, and its failure is told apart. */
export function attemptsIn(text: string, isPlan: boolean): Clause[] {
  const steps = stepsAtEdges(text);
  const anything = steps.filter(({ terms }) => terms.length > 0).slice(0, 1);
  const readings = [isPlan ? steps.filter(isProposal) : [], reported(steps), anything];
  return readings.find((found) => found.length > 0)?.slice(0, MOST_ATTEMPTS) ?? [];
}

/** "The worker ran out of memory", "Irrelevant, …": it gives no verdict on its subject, and names no code. */
const mayBeOutcome = ({ sentence, isNegative, terms, verb }: Clause) =>
  !isNegative &&
  (/^the /i.test(sentence) ? terms.every(({ weight }) => weight <= 1) : terms.every((word) => word === verb));

/** Whether a dead end leaves what was tried to the thought before it: "That made it worse. Reverted." */
export function lacksSubject(deadEnd: string, before: string): boolean {
  const steps = stepsAtEdges(deadEnd);
  const first = steps.find((step) => step.opening || isSpecific(step));
  const hasSubject = first && isSpecific(first) && first.opening !== "pronoun" && first.opening !== "result";
  if (hasSubject && !(mayBeOutcome(first) && stepsAtEdges(before).some(isProposal))) return false;
  // "Reverted the patch" closes a report, and is not what it tried.
  const isUndoing = (step: Clause) =>
    !step.isNegative && (step.actions.includes("revert") || (step.actions.includes("remove") && step === steps.at(-1)));
  return !steps.some((step) => isAct(step) && !isUndoing(step));
}

/** The sentences of a plan that put a step forward, or all of it if none does. */
export function proposalIn(plan: string): string {
  const proposing = new Set(
    stepsAtEdges(plan)
      .filter(isProposal)
      .map(({ sentence }) => sentence),
  );
  return proposing.size > 0 ? [...proposing].join(" ") : plan;
}

const STATES_A_NEED = /\b(?:need|requir|must\b|ha(?:ve|s|ving) to\b)/i;

/** Whether a step is a new idea, and not a detail or a cost of the plan: "Kafka needs three brokers" is a cost. */
function departsFrom(plan: Clause[], { terms, actions, mood, sentence }: Clause): boolean {
  const planned = new Set(plan.flatMap((step) => step.terms.filter(isContentWord).map(({ key }) => key)));
  const isDetail = terms.some(({ key }) => planned.has(key)) || STATES_A_NEED.test(sentence);
  return plan.length === 0 || (!isDetail && (actions.length > 0 || mood === "intent"));
}

/** What an abandoned branch is remembered for: its first thought, unless the reason speaks more of a later idea. */
export function blamedStep(first: string, later: string[], reason: string): string {
  if (later.length === 0) return first;
  const blamed = new Set(stepsAtEdges(reason).flatMap(({ context }) => context.map(({ key }) => key)));
  const blame = (...steps: Clause[]) =>
    new Set(
      steps.flatMap(({ terms }) => terms.flatMap(({ key, weight }) => (weight >= 1 && blamed.has(key) ? key : []))),
    ).size;
  let worst = { text: first, blame: blame(...stepsAtEdges(first)) };
  const plan = stepsAtEdges(first).filter(isProposal);
  for (const step of later.flatMap(stepsAtEdges).filter(isProposal)) {
    if (departsFrom(plan, step) && blame(step) > worst.blame) worst = { text: step.sentence, blame: blame(step) };
  }
  return worst.text;
}
