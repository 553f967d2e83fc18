import { type Idea, naming, type Playbook, quote } from "./idea.js";

const ONLY_ASKS = /^(?:what(?: is|'s)|how much is|calculate|compute|evaluate)?[\s?.:]*$/i;

/** Slips that a kind of wording invites. */
const PITFALLS: [cue: RegExp, Idea][] = [
  [
    /%|\bpercent/i,
    [
      "For each percentage, write down the amount that it is a percentage of.",
      "The base changes after every rise or cut.",
      "Each percentage has become a multiplication.",
    ],
  ],
  [
    /\b(?:per|mph|km\/h|an hour|a day|a week|minutes?|hours?)\b/i,
    [
      "Put every rate and duration in one unit. Add rates or amounts, and do not average speeds or times.",
      "Mixed units give plausible wrong answers.",
      "The units cancel to the one that is asked for.",
    ],
  ],
  [
    /\b(?:probability|chance|how many ways|arrangements?|combinations?)\b/i,
    [
      "Say what one equally likely outcome is, whether order matters and whether items repeat. Try counting the complement.",
      "Most counting errors count something twice.",
      "The method matches a listing of a tiny case.",
    ],
  ],
];

export const compute: Playbook = ({ task, goal, relations, quantities, constraints, calculations }) => {
  const pitfalls = PITFALLS.filter(([cue]) => cue.test(task)).map(([, idea]) => idea);
  // A bare sum has been answered by its exact value.
  if (calculations[0] && ONLY_ASKS.test(task.replace(calculations[0].expression, ""))) return [];
  return [
    [
      `Give a symbol and a unit to what ${quote(goal)} asks for.`,
      "A right value for the wrong quantity is the commonest slip.",
      "The symbol answers the question as it is worded.",
    ],
    ...relations
      .slice(0, 2)
      .map(
        (relation): Idea => [
          `Write ${quote(relation, 150)} as an equation.`,
          "One relation at a time keeps its direction right.",
          "Read back aloud, it says what the sentence says.",
        ],
      ),
    ...pitfalls,
    [
      `Solve one operation at a time${naming(", and account for", quantities)}.`,
      "A figure left over is a missed step or a distraction.",
      "Send each line to step as a candidate: its arithmetic is checked exactly.",
    ],
    [
      `Put the result back into the task's own sentences${constraints[0] ? `, ${quote(constraints[0])} above all` : ""}.`,
      "That checks the set-up as well as the arithmetic.",
      "Every sentence comes out true.",
    ],
    [
      "Bound the answer with round numbers, from above and from below.",
      "An estimate catches a slipped digit or an inverted ratio.",
      "The result lies between the bounds.",
    ],
    [
      "Set one input to 0 or 1, and see whether your formula gives the obvious answer.",
      "Off-by-one errors show at the edges.",
      "The edge case comes out right.",
    ],
    [
      "Reach the result by a second route, such as working backwards or tabulating.",
      "Rereading repeats the same mistake.",
      "Both routes agree.",
    ],
    [
      "State the answer in the unit and form asked for, rounding only now.",
      "Early rounding and intermediate values cost right answers.",
      "It answers the last sentence of the task.",
    ],
  ];
};

export const puzzle: Playbook = ({ goal, constraints, quantities }) => [
  [
    `Write down the start, the legal moves or assignments, and what counts as solving ${quote(goal)}.`,
    "A familiar-looking puzzle may differ from the one you remember.",
    "Every rule comes from this wording.",
  ],
  ...constraints
    .slice(0, 3)
    .map(
      (constraint): Idea => [
        `List what ${quote(constraint, 120)} forbids, and what it still allows.`,
        "The tightest rule prunes most.",
        "At least one possibility is struck out.",
      ],
    ),
  [
    `Count the possibilities${naming(" given", quantities)}, and how many one move or clue can remove.`,
    "That bounds the solution and shows which first moves can work.",
    "No branch keeps more cases than the remaining moves can settle.",
  ],
  [
    "Branch on the choice with the fewest alternatives, and follow each to a contradiction or a solution.",
    "Forced moves cost nothing.",
    "No state is visited twice.",
  ],
  [
    "Work backwards: list the states one move before the goal.",
    "The end is often more constrained than the start.",
    "One of them is reachable from the start.",
  ],
  [
    "Solve the smallest version with the same rules, then grow it by one.",
    "The pattern shows in small cases.",
    "The method carries over to the next size.",
  ],
  [
    "Look for something that no move changes: a parity, a total or a symmetry.",
    "An invariant rules out whole families of attempts.",
    "It has the same value at the start and at the goal.",
  ],
  [
    "Replay the solution against every rule, in the worst case, and check whether a second solution exists.",
    "One broken rule voids it.",
    "Each intermediate state is legal.",
  ],
  [
    "If you are stuck, list the rules that you assumed and the task never stated.",
    "The way out is often a move that seemed forbidden.",
    "Each remaining rule can be quoted.",
  ],
];

export const prove: Playbook = ({ task, goal, constraints }) => [
  [
    `Split ${quote(goal)} into what is given and what must follow, with each term replaced by its definition.`,
    "Definitions are what a proof can use.",
    "Every variable has its quantifier.",
  ],
  [
    "Test the three smallest cases and one degenerate case.",
    "They yield a counterexample or the reason why it holds.",
    "Send each to step as a candidate: its arithmetic is checked exactly.",
  ],
  ...constraints
    .slice(0, 2)
    .map(
      (constraint): Idea => [
        `Drop ${quote(constraint)} and find what breaks.`,
        "That is where the proof must use it.",
        "You have a counterexample without it.",
      ],
    ),
  [
    "Work back from the conclusion: name a simpler statement that would imply it.",
    "A lemma halves the distance.",
    "The implication runs in the right direction.",
  ],
  /\b(?:integers?|natural|every n|all n|divisible)\b/i.test(task) && [
    "Try induction, writing case n + 1 in terms of case n; or factor, and split by remainder.",
    "Claims about whole numbers usually yield to one of these.",
    "The base case holds and the cases cover everything.",
  ],
  [
    "Assume that it is false, take the smallest or simplest counterexample, and derive what it must satisfy.",
    "The negation gives you an object to work with.",
    "Two of its properties conflict.",
  ],
  [
    "Restate the claim in another form: a picture, a count, an equation or its contrapositive.",
    "A known theorem may fit the new form.",
    "The two forms imply each other.",
  ],
  [
    "Write the argument out, and justify each line by a given, a definition or an earlier line.",
    "Gaps hide behind the word clearly.",
    "No line assumes the conclusion.",
  ],
  [
    "Run the same argument on a similar claim that is false, and find the line where it fails.",
    "An argument that proves too much is wrong.",
    "One line needs this claim's own conditions.",
  ],
];

export const code: Playbook = ({ goal, constraints }) => [
  [
    `Write three input and output pairs for ${quote(goal)}: a usual one, an empty one and one at a boundary.`,
    "Examples settle what the wording leaves open.",
    "They run as tests.",
  ],
  ...constraints
    .slice(0, 2)
    .map(
      (constraint): Idea => [
        `Choose the data structure by ${quote(constraint)}, and write a test that would fail without it.`,
        "A limit is hard to meet afterwards.",
        "The test fails on a naive version.",
      ],
    ),
  [
    "Write the plainest version that is surely right, however slow.",
    "It becomes the reference for the real one.",
    "It passes the examples.",
  ],
  [
    "State what is true after each pass of the main loop, and check that the first and last pass keep it.",
    "Off-by-one errors break the invariant at the ends.",
    "It holds as an assertion.",
  ],
  [
    "Decide what happens on duplicates, ties, unsorted or malformed input, and whether the input may be changed.",
    "Callers will send all of these.",
    "Each has a test.",
  ],
  [
    "Compare it with the plain version on a thousand small random inputs.",
    "Random cases find what chosen ones miss.",
    "No output differs.",
  ],
  [
    "Time it at the usual size and at ten times that.",
    "A hidden quadratic shows only at scale.",
    "The ratio matches the complexity that you claim.",
  ],
];
