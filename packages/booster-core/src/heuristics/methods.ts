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
      "Say what would settle {question}: the form that the answer takes, and the evidence that would show it right.",
      "Pin down {fault} in {goal}: what happens, what should happen, and how you will tell that it is fixed.",
      "For {trial}, state the measure: one quantity that you can count or observe, and the result that is good enough.",
      "For {goal}, say what a good result must do, in terms that someone else could check.",
    ],
    rationale: "With no measure fixed beforehand, any result can be read as a success.",
    howToVerify: "Someone else could judge a result without asking you.",
    outcomes: ["one clear measure", "the goal needs clarifying"],
    cost: 1,
    result: "your measure",
  },
  {
    name: "compare",
    stage: 3,
    wordings: ["Put {options} side by side, and rate each on the same measure, with a figure or a fact for each."],
    rationale: "Options that are judged one at a time get judged by different standards.",
    howToVerify: 'No rating is missing. Send step the observation "ruled out: …" for any option that fails.',
    outcomes: ["one option leads", "too close to call"],
    cost: 1,
  },
  {
    name: "calculate",
    stage: 3,
    wordings: [
      "If {numericQuestion} comes down to arithmetic, counting or constraints, have the compute tool work it out exactly.",
      "Check that the figures fit together ({figures}). Do the arithmetic with the compute tool.",
    ],
    rationale: "Arithmetic and counting done in the head are where slips go unnoticed.",
    howToVerify: "Every figure that matters is in the calculation, in units that agree.",
    outcomes: ["an exact result", "a figure is missing or does not fit"],
    cost: 1,
  },
  {
    name: "baseline",
    stage: 1,
    wordings: [
      "Take a baseline: measure {effect} as things stand, before you touch {cause}.",
      "Take a baseline for {trial}: record your measure as things stand, before you change anything.",
      "Gather the facts, given or on record, that bear on {topic}, and note where each comes from.",
    ],
    rationale: "Later results mean something only beside what was true at the start.",
    howToVerify: "Each fact has a source, and none is from memory alone.",
    outcomes: ["enough is known to go on", "a key fact must be found first"],
    cost: 1,
    result: "the facts that you began with",
  },
  {
    name: "isolate",
    stage: 4,
    wordings: [
      "Change only {cause}, hold everything else fixed, and measure {effect}.",
      "Pick the one factor that is likeliest to decide the outcome. Vary it alone, hold the rest fixed, and note what changes.",
    ],
    suits: ["cause", "trial", "fault"],
    rationale: "When two things change at once, neither can be given the credit or the blame.",
    howToVerify: "Put the factor back as it was, and the result goes back too.",
    outcomes: ["the result changes", "the result stays the same"],
    cost: 2,
    result: "what changing one factor showed",
  },
  {
    name: "conditions",
    stage: 1,
    wordings: ["Turn each stated condition into a yes-or-no check that your result must pass: {conditions}."],
    rationale: "A condition that is never checked is the one that a good-looking result breaks.",
    howToVerify: "For each check, you can describe a result that would fail it.",
    outcomes: ["all can be met", "one is unclear or cannot be met"],
    cost: 1,
  },
  {
    name: "refute",
    stage: 7,
    wordings: [
      "Try to refute your finding: look for a change in {effect} without {cause}, or a third factor behind both.",
      "Try to refute your explanation of {fault}: name one finding that would prove it wrong, and look for it.",
      "Try to refute your answer to {question}: name one finding that would prove it wrong, and look for it.",
      "Try to refute your result for {topic}: name the likeliest way for it to be wrong or to fall short, and check.",
    ],
    rationale: "One counterexample tells more than many cases that agree.",
    howToVerify: "You named the finding before you looked, and it could really have turned up.",
    outcomes: ["it stands", "a counterexample turns up"],
    cost: 2,
    result: "your attempt at a refutation",
  },
  {
    name: "smallest case",
    stage: 3,
    wordings: [
      "Run {code} on the smallest input whose right result you can work out by hand.",
      "Find the smallest case in which {fault} still shows.",
      "Try the smallest case first: work through the simplest version from start to finish, and see what carries over.",
    ],
    suits: ["code", "fault", "request", "numericQuestion", "cause"],
    rationale: "A small case shows a flaw in the approach while it is still cheap to fix.",
    howToVerify: "The case is small enough to check every part of it by hand.",
    outcomes: ["it works out as expected", "it shows a flaw"],
    cost: 2,
    result: "the smallest case",
  },
  {
    name: "control",
    stage: 5,
    wordings: [
      "Run a control: the same procedure with {cause} left as it was. Compare {effect} between the two.",
      "Compare with a control: a case that you leave unchanged, or whose result you know, checked in the same way.",
    ],
    suits: ["cause", "trial", "fault"],
    rationale: "A control shows whether the result comes from the case or from the way that you looked.",
    howToVerify: "The control differs from the real case in one respect, which you can name.",
    outcomes: ["the control comes out as expected", "the method itself is at fault"],
    cost: 2,
    result: "the control",
  },
  {
    name: "estimate",
    stage: 2,
    wordings: [
      "Estimate how far {cause} should move {effect}, and how many trials it takes to tell that from chance.",
      "Make a rough guess at {answer} now, and write down how sure you are of it.",
      "Before you start, estimate the result that you expect, and how much time or data it will take to get it.",
    ],
    suits: ["cause", "trial", "question"],
    rationale: "A result far from a written estimate shows a mistake in one of the two.",
    howToVerify: "Once you have the result, compare it with what you wrote.",
    outcomes: ["the result is near the estimate", "the result is far from it"],
    cost: 1,
    result: "your estimate",
  },
  {
    name: "alternatives",
    stage: 2,
    wordings: [
      "Name one more possibility besides {listed}, in case the list is incomplete.",
      "List the plausible causes of {fault}, and for each one a fact that would tell it from the others.",
      "List the plausible rivals to {answer}, and for each one a fact that would rule it out.",
      "List three different ways to go about it, each with its main drawback.",
    ],
    rationale: "The first idea is seldom the only one, and it hides the others.",
    howToVerify: "No two are the same idea in other words.",
    outcomes: ["one stands out", "several remain"],
    cost: 1,
    result: "the alternatives that you listed",
  },
  {
    name: "split",
    stage: 2,
    wordings: ["Split the work into parts that can each be checked alone, and mark the least certain one."],
    suits: ["request", "numericQuestion"],
    rationale: "A mistake is easier to find in a part than in the whole.",
    howToVerify: "Together the parts cover the whole, and none overlaps another.",
    outcomes: ["the parts stand alone", "they depend on each other"],
    cost: 1,
    result: "your split into parts",
  },
  {
    name: "assumptions",
    stage: 1,
    wordings: ["List what you are taking for granted, and check the assumption that would cost most if it were false."],
    rationale: "Sound work on a false premise still gives a wrong result.",
    howToVerify: "The check rests on something that you saw, and not on another assumption.",
    outcomes: ["the assumption holds", "the assumption is false"],
    cost: 2,
    result: "your assumptions",
  },
  {
    name: "precedent",
    stage: 1,
    wordings: [
      "Look for someone who has already dealt with this or something close to it, and note how your case differs.",
    ],
    rationale: "A solved case gives you a method, and shows where it went wrong for others.",
    howToVerify: "You can say why each difference does or does not matter.",
    outcomes: ["its method carries over", "the differences are too large"],
    cost: 2,
    result: "the solved case",
  },
  {
    name: "work backwards",
    stage: 2,
    wordings: [
      "Work backwards: suppose that you are done. What had to be true just before that, and what before that?",
    ],
    suits: ["request"],
    rationale: "Fewer paths lead back from the goal than forward from the start.",
    howToVerify: "Read forwards, each link follows from the one before.",
    outcomes: ["the chain reaches what you have", "a link is missing"],
    cost: 2,
    result: "the chain that you worked backwards",
  },
  {
    name: "extremes",
    stage: 6,
    wordings: ["Test your result at the extremes: the least, the most and the most unusual case."],
    suits: ["request", "numericQuestion"],
    rationale: "What holds in the usual case fails first at the edges.",
    howToVerify: "You wrote down what should happen at each extreme before you tried it.",
    outcomes: ["it holds at each", "it fails at one"],
    cost: 2,
    result: "the extreme cases",
  },
  {
    name: "second way",
    stage: 6,
    wordings: ["Reach your result a second way, with another method or another source."],
    rationale: "Two independent routes seldom make the same mistake.",
    howToVerify: "The second way uses nothing that the first one produced.",
    outcomes: ["both ways agree", "they disagree"],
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
    rationale: "Findings that were reached apart can hide a contradiction.",
    howToVerify: "One account explains both.",
    outcomes: ["they agree", "one must be redone"],
    cost: 1,
  })),
);
