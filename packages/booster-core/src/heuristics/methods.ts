import type { Phrases } from "../task/phrases.js";

/** A way to make headway that suits any task. */
export interface Method {
  name: string;
  /** Steps are taken in the order of their stages. Within one, the verifier's score decides. */
  stage: number;
  /** The first is used whose `{phrases}` the task has. A method whose wordings all need more does not apply. */
  wordings: string[];
  /** It is left until the others are used up, unless the task has one of these phrases. */
  suits?: (keyof Phrases)[];
  rationale: string;
  howToVerify: string;
  /** A caller may send one back as an observation, so none may read as a yes or no about the suspects. */
  outcomes: [string, string];
  /** The effort, from 1 for a moment's thought to 3 for an experiment. A judgement, as are the stages. */
  cost: number;
  /** What it leaves behind, for a cross-check to name. */
  result?: string;
}

/** The most useful first: a run of n steps takes the first n that apply. */
export const METHODS: Method[] = [
  {
    name: "measure",
    stage: 0,
    wordings: [
      "State the measure for {effect}: one quantity that you can count or observe, and how large a change would matter.",
      "Say what would settle {question}: the answer's form, and the evidence for it.",
      "Pin down {fault} in {goal}: what happens, what should, and how you will know it is fixed.",
      "For {trial}, state the measure: one observable quantity, and its target.",
      "For {goal}, say what a good result must do, in checkable terms.",
    ],
    rationale: "With no measure, any result looks good.",
    howToVerify: "Someone else could judge the result.",
    outcomes: ["clear", "goal unclear"],
    cost: 1,
    result: "your measure",
  },
  {
    name: "compare",
    stage: 3,
    wordings: ["Put {options} side by side, and rate each on one measure, with a figure or a fact."],
    rationale: "Judged apart, options meet different standards.",
    howToVerify: 'None is unrated. Send step the observation "ruled out: …" for any that fails.',
    outcomes: ["one leads", "too close"],
    cost: 1,
  },
  {
    name: "calculate",
    stage: 3,
    wordings: [
      "If {numericQuestion} comes down to arithmetic, counting or constraints, use the compute tool.",
      "Check that the figures fit together ({figures}). Do the arithmetic with the compute tool.",
    ],
    rationale: "Slips in mental arithmetic go unnoticed.",
    howToVerify: "No figure is left out, and units agree.",
    outcomes: ["exact result", "figure missing or off"],
    cost: 1,
  },
  {
    name: "baseline",
    stage: 1,
    wordings: [
      "Take a baseline: measure {effect} as things stand, before you touch {cause}.",
      "Take a baseline for {trial}: record your measure before any change.",
      "Gather the facts that bear on {topic}, with their sources.",
    ],
    rationale: "Results need a starting point.",
    howToVerify: "No fact is from memory alone.",
    outcomes: ["enough known", "key fact missing"],
    cost: 1,
    result: "the facts that you began with",
  },
  {
    name: "isolate",
    stage: 4,
    wordings: [
      "Change only {cause}, hold everything else fixed, and measure {effect}.",
      "Pick the factor most likely to matter. Vary it alone, and note what changes.",
    ],
    suits: ["cause", "trial", "fault"],
    rationale: "Two changes at once hide the cause.",
    howToVerify: "Undoing it undoes the effect.",
    outcomes: ["effect", "no effect"],
    cost: 2,
    result: "what changing one factor showed",
  },
  {
    name: "conditions",
    stage: 1,
    wordings: ["Turn each condition into a check that your result must pass: {conditions}."],
    rationale: "Unchecked conditions get broken.",
    howToVerify: "Each check could fail.",
    outcomes: ["all can be met", "one cannot"],
    cost: 1,
  },
  {
    name: "refute",
    stage: 7,
    wordings: [
      "Try to refute your finding: look for a change in {effect} without {cause}, or a third factor behind both.",
      "Try to refute your explanation of {fault}: name a finding that would disprove it, and look for that.",
      "Try to refute your answer to {question}: name a finding that would disprove it, and look for that.",
      "Try to refute your result for {topic}: name its likeliest flaw, and check.",
    ],
    rationale: "One counterexample beats many confirmations.",
    howToVerify: "You chose what to look for beforehand.",
    outcomes: ["stands", "refuted"],
    cost: 2,
    result: "your attempt at a refutation",
  },
  {
    name: "smallest case",
    stage: 3,
    wordings: [
      "Run {code} on the smallest input whose result you can work out by hand.",
      "Find the smallest case in which {fault} still shows.",
      "Work through the smallest case first, and see what carries over.",
    ],
    suits: ["code", "fault", "request", "numericQuestion", "cause"],
    rationale: "A small case shows flaws cheaply.",
    howToVerify: "You can check all of it by hand.",
    outcomes: ["as expected", "shows a flaw"],
    cost: 2,
    result: "the smallest case",
  },
  {
    name: "control",
    stage: 5,
    wordings: [
      "Run a control: the same procedure with {cause} left as it was. Compare {effect} between the two.",
      "Compare with a control: an unchanged or known case, checked the same way.",
    ],
    suits: ["cause", "trial", "fault"],
    rationale: "The method itself may cause the result.",
    howToVerify: "The two differ in one respect only.",
    outcomes: ["as expected", "method at fault"],
    cost: 2,
    result: "the control",
  },
  {
    name: "estimate",
    stage: 2,
    wordings: [
      "Estimate how far {cause} should move {effect}, and how many trials it takes to tell that from chance.",
      "Guess at {answer} now, and note how sure you are.",
      "Before you start, estimate the result, and the time or data that it will take.",
    ],
    suits: ["cause", "trial", "question"],
    rationale: "A wide miss exposes a mistake.",
    howToVerify: "Compare it with the result later.",
    outcomes: ["close", "far off"],
    cost: 1,
    result: "your estimate",
  },
  {
    name: "alternatives",
    stage: 2,
    wordings: [
      "Name one more possibility besides {listed}, in case the list is incomplete.",
      "List the plausible causes of {fault}, each with a fact that would single it out.",
      "List the plausible rivals to {answer}, each with a fact that would rule it out.",
      "List three ways to go about it, each with its main drawback.",
    ],
    rationale: "The first idea hides the others.",
    howToVerify: "No two are the same idea.",
    outcomes: ["one stands out", "several remain"],
    cost: 1,
    result: "the alternatives that you listed",
  },
  {
    name: "split",
    stage: 2,
    wordings: ["Split the work into parts that can be checked alone, and mark the least certain."],
    suits: ["request", "numericQuestion"],
    rationale: "Mistakes are easier to find in parts.",
    howToVerify: "The parts have no gap or overlap.",
    outcomes: ["independent", "entangled"],
    cost: 1,
    result: "your split into parts",
  },
  {
    name: "assumptions",
    stage: 1,
    wordings: ["List your assumptions, and check the one that would cost most if false."],
    rationale: "A false premise spoils sound work.",
    howToVerify: "The check rests on what you saw.",
    outcomes: ["well founded", "unfounded"],
    cost: 2,
    result: "your assumptions",
  },
  {
    name: "precedent",
    stage: 1,
    wordings: ["Find a similar case that was solved, and note how yours differs."],
    rationale: "It gives you a method and its pitfalls.",
    howToVerify: "You know which differences matter.",
    outcomes: ["carries over", "too different"],
    cost: 2,
    result: "the solved case",
  },
  {
    name: "work backwards",
    stage: 2,
    wordings: ["Work backwards from the goal: what must be true just before it, and before that?"],
    suits: ["request"],
    rationale: "Fewer paths lead back than forward.",
    howToVerify: "Read forwards, each link follows.",
    outcomes: ["reaches the start", "link missing"],
    cost: 2,
    result: "the chain that you worked backwards",
  },
  {
    name: "extremes",
    stage: 6,
    wordings: ["Test your result at the extremes: the least, the most and the most unusual case."],
    suits: ["request", "numericQuestion"],
    rationale: "Results fail first at the edges.",
    howToVerify: "You predicted each before trying it.",
    outcomes: ["holds", "fails at one"],
    cost: 2,
    result: "the extreme cases",
  },
  {
    name: "second way",
    stage: 6,
    wordings: ["Reach your result a second way, with another method or another source."],
    rationale: "Two routes seldom share a mistake.",
    howToVerify: "It reuses nothing from the first.",
    outcomes: ["agree", "disagree"],
    cost: 3,
    result: "your second route",
  },
];

const results = METHODS.flatMap(({ result }) => result ?? []);

/** For a run that outlasts the methods: one step for each pair of their results, which makes over 100 steps in all. */
export const CROSS_CHECKS: Method[] = results.flatMap((_, gap) =>
  results.slice(gap + 1).map((second, i) => ({
    name: "cross-check",
    stage: 8,
    wordings: [`Set ${results[i]} beside ${second}, and explain any point on which they disagree.`],
    rationale: "Separate findings can hide a contradiction.",
    howToVerify: "One account explains both.",
    outcomes: ["they agree", "one must be redone"],
    cost: 1,
  })),
);
