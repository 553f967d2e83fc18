import { type Ballot, readBallot, tallyBallots, verdictOf } from "@x/booster-core";
import { type BenchOptions, printTable, readRows, seededRandom } from "../benchmark.js";
import { drawUntil, isAdaptivelyConsistent, plainMajority } from "./baselines.js";

const CAP = 40;
const DEFAULT_SHUFFLES = 100;
const FOLDS = 10;
/** The rule is fitted for the best accuracy within this share of Adaptive-Consistency's samples. */
const SAMPLE_SHARE = 0.5;
const RULES = [2.5, 3, 3.5, 4].flatMap((base) =>
  [0, 0.15, 0.3, 0.45].flatMap((rivalExponent) =>
    [0, 0.75, 1.5, 2.25].map((scatterExponent) => ({ base, rivalExponent, scatterExponent })),
  ),
);

interface Row {
  right: number;
  wrong: number[];
  unanswered: number;
}

/** Each distinct answer is a number, and 0 is the right one. */
type Answers = (number | undefined)[];

interface Score {
  accuracy: number;
  samples: number;
}

const scoreOf = (drawn: Answers): Score => ({ accuracy: plainMajority(drawn) === 0 ? 100 : 0, samples: drawn.length });

const BASELINES: Record<string, (answers: Answers) => Answers> = {
  "Majority of 40": (answers) => answers,
  "Adaptive-Consistency": (answers) => drawUntil(answers, isAdaptivelyConsistent),
  "Stop at a lead of 3": (answers) => drawUntil(answers, (leader, runnerUp) => leader - runnerUp >= 3),
};

const ballots = new Map<number | undefined, Ballot>();

function ballotFor(answer: number | undefined): Ballot {
  const ballot = ballots.get(answer) ?? readBallot({ text: String(answer ?? "") });
  ballots.set(answer, ballot);
  return ballot;
}

/** One order of samples under each baseline, and then under the library's own rule with each set of constants. */
function replay(answers: Answers): Score[] {
  const tallies: ReturnType<typeof tallyBallots>[] = [];
  const byRule = RULES.map((rule) => {
    for (let samples = 1; ; samples++) {
      const standings = tallies[samples] ?? tallyBallots(answers.slice(0, samples).map(ballotFor));
      tallies[samples] = standings;
      if (verdictOf(standings, samples, CAP, rule)) {
        return { accuracy: standings[0]?.answer.key === "0" ? 100 : 0, samples };
      }
    }
  });
  return [...Object.values(BASELINES).map((draw) => scoreOf(draw(answers))), ...byRule];
}

const column = (rows: Score[][], method: number): Score[] => rows.flatMap((scores) => scores[method] ?? []);

const average = (scores: Score[]): Score => ({
  accuracy: mean(scores.map(({ accuracy }) => accuracy)),
  samples: mean(scores.map(({ samples }) => samples)),
});

/** Each question's score under the constants that do best on the other folds. */
function crossValidated(questions: Score[][]): Score[] {
  const chosen = Array.from({ length: FOLDS }, (_, fold) => {
    const training = questions.filter((_, index) => index % FOLDS !== fold);
    const allowed = SAMPLE_SHARE * average(column(training, 1)).samples;
    const methods = RULES.map((_, rule) => Object.keys(BASELINES).length + rule);
    const fits = methods.map((method) => ({ method, ...average(column(training, method)) }));
    return fits.filter(({ samples }) => samples <= allowed).sort((a, b) => b.accuracy - a.accuracy)[0]?.method ?? -1;
  });
  return questions.flatMap((scores, index) => scores[chosen[index % FOLDS] ?? -1] ?? []);
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(Math.floor(random() * rest.length), 1));
}

export function reportStopping(options: BenchOptions): void {
  const rows = readRows<Row>(options, "vote-tallies");
  const shuffles = options.size ?? DEFAULT_SHUFFLES;
  const random = seededRandom(1);
  const questions = rows.map(({ right, wrong, unanswered }) => {
    const pool: Answers = [
      ...[right, ...wrong].flatMap((count, answer) => Array<number>(count).fill(answer)),
      ...Array<undefined>(unanswered).fill(undefined),
    ];
    const runs = Array.from({ length: shuffles }, () => replay(shuffled(pool, random).slice(0, CAP)));
    return (runs[0] ?? []).map((_, method) => average(column(runs, method)));
  });

  const methods = [
    ...Object.keys(BASELINES).map((name, method) => ({ name, scores: column(questions, method) })),
    { name: "`vote`, cross-validated", scores: crossValidated(questions) },
  ];
  const table = methods.map(({ name, scores }, method) => {
    const gaps = scores.map(({ accuracy }, question) => accuracy - (questions[question]?.[0]?.accuracy ?? 0));
    const { accuracy, samples } = average(scores);
    return {
      Rule: name,
      Accuracy: `${accuracy.toFixed(2)}%`,
      "Points from majority": method === 0 ? "" : `${mean(gaps).toFixed(2)} ± ${standardError(gaps).toFixed(2)}`,
      Samples: samples.toFixed(2),
      "Of Adaptive-Consistency": (samples / average(column(questions, 1)).samples).toFixed(3),
    };
  });
  printTable(`Stopping: a replay of ${rows.length} recorded questions, ${shuffles} shuffles each`, table);
}

export const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length;

function standardError(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
