import { inTurn, listed } from "../text.js";
import { brief, type Idea, naming, type Playbook, quote } from "./idea.js";

const respecting = (constraint: string, i: number): Idea => [
  i % 2 === 0
    ? `Turn ${quote(constraint)} into a pass-or-fail check, and drop every approach that fails it.`
    : `Find where ${quote(constraint)} is most likely to be broken, and settle that part first.`,
  "A hard limit is cheapest to meet before anything is built on it.",
  "You can say what would count as breaking it.",
];

const CHALLENGES = [
  (option: string) =>
    `Suppose ${option} turned out to be wrong. Name the likeliest reason, and check whether it applies.`,
  (option: string) => `State what must be true for ${option} to be the best, and check the least certain part.`,
  (option: string) => `Name what only ${option} gives you, and check whether this case needs it.`,
  (option: string) => `Find a case like this one where ${option} was chosen, and see what it cost later.`,
];

export const choose: Playbook = ({ goal, constraints, quantities, open, all }) => {
  const options = brief(listed(all));
  return [
    ...constraints
      .slice(0, 3)
      .map(
        (constraint): Idea => [
          `Hold ${options} against ${quote(constraint, 70)}, and drop any that fails.`,
          "A hard limit removes an option before any weighing.",
          'Send observation "ruled out: …" for each that fails.',
        ],
      ),
    [
      `Name the two criteria on which ${options} differ most here, and rank the criteria before you score.`,
      "Criteria picked afterwards only justify a favourite.",
      "Each criterion puts the options in an order.",
    ],
    quantities.length > 0 && [
      `Work out what each option costs and delivers at ${brief(listed(quantities))}, then with ten times the demand.`,
      "Scale often decides what taste cannot.",
      "Each option has a figure, in the same unit.",
    ],
    ...open
      .slice(0, 4)
      .map(
        (option): Idea => [
          inTurn(CHALLENGES, all.indexOf(option))(quote(option)),
          "Each option gets a test that it can fail.",
          "The answer cites a fact of this case.",
        ],
      ),
    [
      `Compare what it costs to back out of each of ${options} later.`,
      "When options are close, the reversible one wins.",
      "Each has an exit cost in time or money.",
    ],
    [
      "Pick the one unknown that could swap the top two, and run the cheapest trial that settles it.",
      "Other information cannot change the decision.",
      "You know beforehand which result favours which.",
    ],
    [
      "Check whether doing nothing, deferring or combining options beats the leader.",
      "The list may be incomplete.",
      "You can say why each of the three loses.",
    ],
    [
      `Answer ${quote(goal)} with one option, why each other lost, and what would change your mind.`,
      "A decision with its reasons need not be made twice.",
      "The choice meets every stated limit.",
    ],
  ];
};

export const plan: Playbook = ({ goal, constraints, quantities, identifiers }) => [
  [
    `State what will be observably true when ${quote(goal)} is done, and what is out of scope.`,
    "Steps can only be judged against an end state.",
    "Someone else could tell whether it is done.",
  ],
  ...constraints.slice(0, 3).map(respecting),
  quantities.length > 1 && [
    `Do the arithmetic on ${brief(listed(quantities))}: work out the rate or share each part gets, and which runs out first.`,
    "A plan that fails on paper fails in practice.",
    "The parts add up, with slack left.",
  ],
  identifiers.length > 0 && [
    `List everything that depends on ${brief(listed(identifiers))} before you change it.`,
    "Dependants set the order of the work.",
    "The list comes from a search, not from memory.",
  ],
  [
    "Work backwards from the end state: list what must be in place just before it, and find the longest chain.",
    "The longest chain sets the finish date.",
    "Every item has its prerequisites before it.",
  ],
  [
    "Name the assumption that would sink the plan if it were false, and test it first.",
    "Bad news is cheapest early.",
    "The test could fail, and takes a small part of the time.",
  ],
  [
    "Cut the goal down to the smallest version that works from end to end, and do that first.",
    "A thin slice shows the problems between the parts.",
    "It can be tried for real on its own.",
  ],
  [
    "Mark each step that cannot be undone. Put it as late as possible, behind a check and a fallback.",
    "Only those steps need to be right the first time.",
    "Each has a stated condition for going ahead.",
  ],
  [
    "List what you need from other people or systems, and ask for the slowest first.",
    "Waiting can overlap with work.",
    "Each need has an owner and a date.",
  ],
  [
    "Decide now what to drop if time runs short, and which early signal triggers that.",
    "Cuts made under pressure fall on the wrong things.",
    "What remains still meets the goal.",
  ],
  [
    "Walk through the finished plan with one real case, from first step to last.",
    "Gaps show between steps.",
    "No step needs something that no earlier step provides.",
  ],
];

export const explore: Playbook = ({ goal, constraints, quantities, open }) => [
  [
    `Restate ${quote(goal)} as a question with a checkable answer, and pin down its vaguest word.`,
    "Two readings lead to two different answers.",
    "You can say what a wrong answer would look like.",
  ],
  ...constraints.slice(0, 3).map(respecting),
  ...open
    .slice(0, 4)
    .map(
      (answer): Idea => [
        `Look for one fact that contradicts ${quote(answer)}.`,
        "Striking answers out is surer than recognising one.",
        `If you find one, send observation "ruled out: ${answer}".`,
      ],
    ),
  [
    `Separate what the task states${naming(" about", quantities)} from what you are assuming.`,
    "Errors hide in the assumptions, the question's own included.",
    "Each fact has a source.",
  ],
  open.length === 0 && [
    `Write down two rival answers to ${quote(goal)}, and one fact that would tell them apart.`,
    "A first idea looks right until it has a rival.",
    "The rivals predict different things.",
  ],
  [
    "Work through one concrete case in full, then an extreme one.",
    "Cases expose what a general argument skips.",
    "The same reasoning covers both.",
  ],
  [
    "Split the question into parts that can be settled separately, and start with the one that the others need.",
    "Small claims can be checked.",
    "The parts together answer the whole.",
  ],
  [
    "Find the nearest problem whose answer is known, and name what differs here.",
    "The difference is where the work lies.",
    "You can say whether the difference changes the answer.",
  ],
  [
    "Look for the strongest counterexample to your leading answer.",
    "Agreeing evidence is easy to find for anything.",
    "The answer survives, or is narrowed.",
  ],
  [
    `Answer ${quote(goal)} in one sentence, and say what is still unverified.`,
    "The reader needs to know how far to trust it.",
    "Each claim traces to a step above.",
  ],
];
